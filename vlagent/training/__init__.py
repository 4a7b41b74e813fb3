"""Alignment and fine-tuning."""

from vlagent.training.loss import contrastive_loss

__all__ = ["contrastive_loss"]
