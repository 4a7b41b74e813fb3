import pytest
import torch
from open_clip.loss import ClipLoss

from vlagent.training import contrastive_loss


def features(count):
    torch.manual_seed(0)
    return [torch.nn.functional.normalize(torch.randn(count, 12), dim=-1).requires_grad_() for _ in range(2)]


@pytest.mark.parametrize("scale", [1.0, 100.0])
def test_value_and_gradients_match_open_clip(scale):
    inputs = [*features(37), torch.tensor(scale, requires_grad=True)]
    ours, theirs = contrastive_loss(*inputs), ClipLoss()(*inputs)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(torch.autograd.grad(ours, inputs), torch.autograd.grad(theirs, inputs))


def test_rows_that_share_a_caption_are_not_pushed_apart():
    images, texts = features(2)
    loss = contrastive_loss(images, texts, 5.0, text_ids=torch.tensor([3, 3]))
    logits, even = 5 * images @ texts.T, torch.full((2, 2), 0.5)
    cross_entropy = torch.nn.functional.cross_entropy
    torch.testing.assert_close(loss, (cross_entropy(logits, even) + cross_entropy(logits.T, even)) / 2)
