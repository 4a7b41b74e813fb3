import weakref
from functools import partial
from unittest.mock import patch

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from open_clip.loss import ClipLoss, SigLipLoss
from torch.nn.functional import cross_entropy, logsigmoid

from tools.gpu_check import errors
from tools.loss_speed import make_inputs, ours, plain, step
from vlagent.errors import UsageError
from vlagent.training import contrastive_loss
from vlagent.training.loss import eager, sweep

both_losses = pytest.mark.parametrize("sigmoid", [False, True], ids=["InfoNCE", "sigmoid"])


def tiles_of(size, **options):
    return patch.multiple(
        "vlagent.training.loss",
        is_small=lambda *_: False,
        choose_plan=lambda device, dtype, *_: sweep.Plan(eager, size, dtype, **options),
    )


@pytest.fixture(params=["whole", "tiled"])
def either_way(request):
    if request.param == "whole":
        yield
    else:
        with tiles_of(16):
            yield


def inputs_of(batch=37, sigmoid=False, dtype=torch.float32, **options):
    return make_inputs(batch, dtype, sigmoid, width=24, **options)


def open_clip(*inputs):
    return (SigLipLoss() if len(inputs) == 4 else ClipLoss())(*inputs)


def exactly(loss, inputs):
    return step(loss, [each.detach().double().requires_grad_() for each in inputs])


@both_losses
@pytest.mark.parametrize("scale", [1.0, 100.0, 0.0, -3.0])
@pytest.mark.parametrize("batch", [1, 16, 37])
def test_value_and_gradients_match_open_clip(either_way, sigmoid, scale, batch):
    inputs = inputs_of(batch, sigmoid, scale=scale)
    torch.testing.assert_close(step(ours, inputs), step(open_clip, inputs), rtol=1e-5, atol=2e-5)


@both_losses
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize(("batch", "scale"), [(101, 100.0), (1031, 100.0), (1601, 20.0)])
def test_is_as_exact_as_open_clip_in_each_dtype(sigmoid, dtype, batch, scale):
    inputs = inputs_of(batch, sigmoid, dtype, scale=scale)
    found, truth = step(ours, inputs), exactly(open_clip, inputs)
    allowed = 1.5 * errors(step(open_clip, inputs), truth) + max(torch.finfo(dtype).eps, 1e-5)
    assert (errors(found, truth) <= allowed).all()
    assert [each.dtype for each in found[:3]] == [torch.float32, dtype, dtype]


@pytest.mark.parametrize("fastest", [torch.bfloat16, torch.float32], ids=str)
def test_autocast_is_followed_only_where_the_processor_gains(either_way, monkeypatch, fastest):
    monkeypatch.setattr("vlagent.training.loss.products._fastest_on_cpu", lambda: fastest)
    inputs = inputs_of()
    found = step(torch.autocast("cpu", torch.bfloat16)(ours), inputs)
    error = errors(found, exactly(open_clip, inputs)).max()
    assert 1e-4 < error < 2e-2 if fastest == torch.bfloat16 else error < 1e-5
    assert {each.dtype for each in found} == {torch.float32}


@both_losses
def test_logits_thousands_apart_neither_overflow_nor_vanish(either_way, sigmoid):
    images, texts, *scalars = inputs_of(sigmoid=sigmoid, scale=100.0)
    lengths = torch.logspace(-2, 1.5, len(images))[:, None]
    inputs = [images * lengths, texts * lengths, *scalars]
    assert errors(step(ours, inputs), exactly(open_clip, inputs)).max() < 1e-4


@pytest.mark.parametrize("scale", [30.0, 45.0, 60.0, 100.0])
@pytest.mark.parametrize("kept_bytes", [0, 10**6])
def test_tiles_with_one_exponential_and_with_two_mix(scale, kept_bytes):
    images, texts, scale = (each.detach() for each in inputs_of(70, scale=scale))
    texts[:40] = images[:40]  # rows whose peak is far above the other tiles'
    inputs = [each.requires_grad_() for each in (images, texts, scale)]
    with tiles_of(8, kept_bytes=kept_bytes):
        assert errors(step(ours, inputs), exactly(open_clip, inputs)).max() < 1e-5


def test_a_perfect_match_costs_nothing(either_way):
    features = torch.eye(40, requires_grad=True)
    loss = contrastive_loss(features, features, 100)
    assert loss == 0
    assert torch.autograd.grad(loss, features)[0].abs().max() < 1e-11


def by_definition(image_ids, text_ids, images, texts, scale, bias=None):
    rows = list(zip(image_ids, text_ids, strict=True))
    positive = torch.tensor([[a[0] == b[0] or a[1] == b[1] for b in rows] for a in rows]).double()
    logits = scale * images @ texts.T
    if bias is not None:
        return -logsigmoid((2 * positive - 1) * (logits + bias)).sum() / len(rows)
    targets = positive / positive.sum(1, keepdim=True)
    return (cross_entropy(logits, targets) + cross_entropy(logits.T, targets)) / 2


some_id = st.sampled_from([-(2**63), -1, 0, 7, 2**53, 2**53 + 1])


@given(
    ids=st.lists(st.tuples(some_id, some_id), min_size=1, max_size=12),
    kinds=st.sampled_from([("image_ids",), ("text_ids",), ("image_ids", "text_ids")]),
    sigmoid=st.booleans(),
    size=st.integers(1, 13),
    kept_bytes=st.sampled_from([0, 1100, 10**6]),
)
def test_rows_that_share_an_id_are_positives(ids, kinds, sigmoid, size, kept_bytes):
    options = dict(zip(kinds, zip(*ids, strict=True), strict=False))
    every_kind = [options.get(name, range(len(ids))) for name in ("image_ids", "text_ids")]
    inputs = inputs_of(len(ids), sigmoid)
    inputs = [each.detach().double().requires_grad_() for each in inputs]
    expected = step(partial(by_definition, *every_kind), inputs)
    torch.testing.assert_close(step(partial(ours, **options), inputs), expected)
    with tiles_of(size, kept_bytes=kept_bytes):
        torch.testing.assert_close(step(partial(ours, **options), inputs), expected)


@both_losses
@pytest.mark.parametrize("learning", [0, 1, 2, -1])
def test_any_one_input_may_be_the_only_one_that_learns(either_way, sigmoid, learning):
    inputs = inputs_of(sigmoid=sigmoid)
    expected = step(open_clip, inputs)[1:][learning]
    inputs = [each.detach() for each in inputs]
    inputs[learning].requires_grad_()
    ours(*inputs).backward()
    torch.testing.assert_close(inputs[learning].grad, expected)


def test_takes_views_mixed_dtypes_and_plain_numbers(either_way):
    images, texts, scale, bias = inputs_of(sigmoid=True, scale=5.0)
    images, texts = images.T.contiguous().T[:, ::2], texts.bfloat16()[:, 1::2]
    expected = step(open_clip, [images, texts.float(), scale, bias])
    found = step(ours, [images, texts, scale[None], bias[None]])
    assert errors(found, expected).max() < 1e-2
    assert found[3].shape == found[4].shape == (1,)
    torch.testing.assert_close(contrastive_loss(images, texts, 5, logit_bias=-10.0), expected[0])


def test_backward_may_be_scaled_and_repeated(either_way):
    inputs = inputs_of()
    loss = 3 * ours(*inputs)
    loss.backward(retain_graph=True)
    loss.backward()
    expected = [6 * gradient for gradient in step(open_clip, inputs)[1:]]
    torch.testing.assert_close([each.grad for each in inputs], expected)


def test_a_second_derivative_is_refused_rather_than_wrong():
    inputs = inputs_of(500)
    with pytest.raises(UsageError, match="create_graph"):
        torch.autograd.grad(ours(*inputs), inputs, create_graph=True)


@both_losses
@pytest.mark.parametrize("bad", [torch.nan, torch.inf])
def test_a_broken_feature_shows_in_the_loss(either_way, sigmoid, bad):
    inputs = inputs_of(sigmoid=sigmoid)
    inputs[1].data[20, 0] = bad
    assert not ours(*inputs).isfinite()


def test_works_inside_torch_compile():
    inputs = inputs_of(500)
    compiled = torch.compile(lambda *each: 2 * ours(*each), backend="eager")
    torch.testing.assert_close(step(compiled, inputs), [2 * each for each in step(open_clip, inputs)])


@pytest.fixture
def work(monkeypatch):
    """Counts products, and the most memory that tiles of 8 by 8 held at once, in tiles."""
    seen, storages = {"products": 0, "tiles": 0}, weakref.WeakSet()

    def product(left, right, out=None):
        result = torch.mm(left, right, out=out)
        if result.shape == (8, 8):
            storages.add(result.untyped_storage())
        seen["products"] += 1
        seen["tiles"] = max(seen["tiles"], sum(each.nbytes() for each in storages) / (8 * 8 * 4))
        return result

    monkeypatch.setattr(sweep, "product", product)
    return seen


@pytest.mark.parametrize(
    ("sigmoid", "kept_tiles", "products", "tiles"),
    [(False, 100, 300, 59), (False, 0, 400, 1), (False, 10, 381, 11), (True, 100, 300, 1)],
)
def test_logits_are_kept_within_the_budget_and_computed_again_past_it(
    work, sigmoid, kept_tiles, products, tiles
):
    with tiles_of(8, kept_bytes=kept_tiles * 8 * 8 * 4):
        step(partial(ours, text_ids=torch.arange(80) % 7), inputs_of(80, sigmoid))
    assert work["products"] <= products
    assert work["tiles"] == tiles


@both_losses
@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode])
def test_validation_pays_for_no_gradient(work, sigmoid, mode):
    inputs = inputs_of(80, sigmoid)
    with tiles_of(8), mode():
        torch.testing.assert_close(ours(*inputs), open_clip(*inputs))
    assert work == {"products": 100, "tiles": 1}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"image_features": torch.ones(3, 5)}, r"\(3, 5\) and \(3, 4\)"),
        ({"image_features": torch.ones(3, 4, dtype=torch.int64)}, "floating-point"),
        ({"text_features": [[1.0]]}, "not list"),
        ({"text_features": torch.ones(3, 4, device="meta")}, "one device"),
        ({"image_features": torch.ones(0, 4), "text_features": torch.ones(0, 4)}, "no rows"),
        ({"logit_scale": torch.ones(3)}, "logit_scale must be one number"),
        ({"logit_bias": "-10"}, "logit_bias must be one number"),
        ({"image_ids": [1, 2]}, "image_ids .* 3 rows"),
        ({"text_ids": ["a", "b", "a"]}, "text_ids .* integer"),
        ({"text_ids": torch.ones(3)}, "text_ids .* not torch.float32"),
    ],
)
def test_bad_input_is_named(changes, message):
    good = {"image_features": torch.ones(3, 4), "text_features": torch.ones(3, 4), "logit_scale": 1.0}
    with pytest.raises(UsageError, match=message):
        contrastive_loss(**good | changes)


@both_losses
def test_the_benchmarks_stand_in_equals_open_clip(sigmoid):
    inputs = inputs_of(sigmoid=sigmoid)
    torch.testing.assert_close(step(plain, inputs), step(open_clip, inputs))
