"""Two real gloo ranks. One pair of processes serves every case, because starting it is the slow part."""

import os
import sys
from datetime import timedelta
from itertools import product
from multiprocessing import get_context
from unittest.mock import patch

import pytest
import torch
from torch import distributed, nn

from vlagent.errors import UsageError
from vlagent.training import contrastive_loss
from vlagent.training.loss import eager, sweep

BATCH = 23


class Towers(nn.Module):
    def __init__(self, sigmoid, frozen):
        super().__init__()
        torch.manual_seed(0)
        self.image, self.text = nn.Linear(5, 6), nn.Linear(5, 6)
        self.log_scale = nn.Parameter(torch.tensor(3.0))
        self.bias = nn.Parameter(torch.tensor(-4.0)) if sigmoid else None
        self.data = torch.randn(2, BATCH, 5)
        self.ids = torch.randint(15, (2, BATCH))
        if frozen:
            getattr(self, frozen).requires_grad_(False)

    def forward(self, rows, with_ids, across_ranks):
        ids = {"image_ids": self.ids[0, rows], "text_ids": self.ids[1, rows]} if with_ids else {}
        images, texts = self.image(self.data[0, rows]), self.text(self.data[1, rows])
        return contrastive_loss(
            images, texts, self.log_scale.exp(), logit_bias=self.bias, across_ranks=across_ranks, **ids
        )


def loss_and_gradients(model, *arguments):
    loss = model(*arguments)
    loss.backward()
    return [loss.detach(), *(each.grad for each in model.parameters() if each.requires_grad)]


def check_gradients(rank):
    for sigmoid, frozen, with_ids, split in product([0, 1], [None, "image", "text"], [0, 1], [0, 9]):
        expected = loss_and_gradients(Towers(sigmoid, frozen), slice(None), with_ids, False)
        model = nn.parallel.DistributedDataParallel(Towers(sigmoid, frozen))
        rows = slice(split, None) if rank else slice(split)
        found = loss_and_gradients(model, rows, with_ids, True)
        torch.testing.assert_close(found, expected, rtol=1e-4, atol=1e-4)


def check_share(rank):
    features = torch.ones(3 + 4 * rank, 2, dtype=torch.bfloat16)
    with patch.object(eager, "summarise", wraps=eager.summarise) as summarise:
        loss = contrastive_loss(features, features, 1.0, across_ranks=True)
    torch.testing.assert_close(loss, torch.tensor(10.0).log())
    assert sum(call.args[0].logits.numel() for call in summarise.call_args_list) == len(features) * 10


def check_disagreements(rank):
    features = torch.ones(2, 3)
    with pytest.raises(UsageError, match="differ in giving text_ids"):
        contrastive_loss(features, features, 1.0, text_ids=[1, 2] if rank else None, across_ranks=True)
    with pytest.raises(UsageError, match="differ in the features' width"):
        contrastive_loss(features[:, rank:], features[:, rank:], 1.0, across_ranks=True)
    with pytest.raises(UsageError, match="no rows"):
        contrastive_loss(features[:0], features[:0], 1.0, across_ranks=True)


def one_rank(rank, rendezvous):
    os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo0" if sys.platform == "darwin" else "lo")
    torch.set_num_threads(1)
    distributed.init_process_group("gloo", rendezvous, timedelta(minutes=3), world_size=2, rank=rank)
    with patch(
        "vlagent.training.loss.choose_plan", lambda device, dtype, *_: sweep.Plan(eager, 4, dtype, 800)
    ):
        check_gradients(rank)
        check_share(rank)
        check_disagreements(rank)
    distributed.destroy_process_group()


def test_two_ranks_equal_one_process(tmp_path):
    ranks = [
        get_context("spawn").Process(target=one_rank, args=(n, f"file://{tmp_path}/meet")) for n in (0, 1)
    ]
    for rank in ranks:
        rank.start()
    for rank in ranks:
        rank.join()
    assert [rank.exitcode for rank in ranks] == [0, 0]


def test_across_ranks_needs_no_process_group():
    model = Towers(sigmoid=False, frozen=None)
    assert model(slice(None), True, True) == model(slice(None), True, False)
