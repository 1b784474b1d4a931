"""Fine-tunes the base encoder to label rep lines and conditions, and to group questions by what they ask."""

import random
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import track
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertConfig, BertModel

from kikidasu.engines.builtin.base_model import PAD, WEIGHTS, WORD_EMBEDDINGS, Tokenizer, Tokens
from kikidasu.engines.builtin.encoder import WIDTH
from kikidasu.engines.builtin.labels import ACTS, LABELS
from training.batches import Batch, label_batches, pair_batches, varied
from training.corpus import Example, Row

EPOCHS, WARM_UP = 4, 0.04
RATE, HEAD_RATE, LAYER_DECAY = 1.8e-4, 2e-3, 0.92
# An example that came out right last time is usually skipped, which buys another pass over the hard ones.
MASTERED, SKIPPED_SHARE = 0.25, 0.7
# Most acts only choose a stock line.
IMPORTANCE = torch.tensor([0.4 if name in ACTS and name not in ("pitch", "shortcut") else 1 for name in LABELS])


class Network(nn.Module):
    def __init__(self, base: Path) -> None:
        super().__init__()
        weights = load_file(base / WEIGHTS)
        self.words = weights.pop(WORD_EMBEDDINGS)  # Frozen: training them made unseen lines worse.
        config = BertConfig(
            vocab_size=1, hidden_size=WIDTH, intermediate_size=4 * WIDTH, attention_probs_dropout_prob=0
        )
        self.bert = BertModel(config, add_pooling_layer=False)
        self.bert.load_state_dict(weights, strict=False)
        self.bert.embeddings.word_embeddings.requires_grad_(False)
        # Each label attends to its own words, so one question in a long line is not averaged away.
        self.attention = nn.Linear(WIDTH, len(LABELS), bias=False)
        self.vote = nn.Linear(WIDTH, len(LABELS))
        nn.init.constant_(self.vote.bias, -2.5)

    def forward(self, batch: list[Tokens]) -> tuple[Tensor, Tensor]:
        ids = nn.utils.rnn.pad_sequence([torch.tensor(tokens.ids) for tokens in batch], True, PAD)
        own = torch.arange(ids.shape[1]) < torch.tensor([[tokens.own] for tokens in batch])
        states = self.bert(inputs_embeds=self.words[ids], attention_mask=ids != PAD, token_type_ids=(~own).long())[0]
        weights = self.attention(states).masked_fill(~own[..., None], -1e4).softmax(1)
        return (weights * self.vote(states)).sum(1), functional.normalize((states * own[..., None]).sum(1))


def _loss(network: Network, batch: Batch) -> tuple[Tensor, list[float]]:
    """The loss, and each example's worst error."""
    logits, vectors = network(batch.tokens)
    wanted = torch.tensor([[float(example.labels.get(name, -1)) for name in LABELS] for example in batch.examples])
    weights = IMPORTANCE * (wanted >= 0)
    loss = functional.binary_cross_entropy_with_logits(logits, wanted.clamp(0.002, 0.98), weights, reduction="sum") / 32
    if paired := 2 * batch.pairs:
        itself = torch.eye(paired, len(vectors), dtype=torch.bool)
        nearness = (vectors[:paired] @ vectors.T * 15).masked_fill(itself, -1e4)
        loss = loss + functional.cross_entropy(nearness, torch.arange(paired) ^ 1)
    return loss, ((logits.detach().sigmoid() - wanted).abs() * weights).amax(1).tolist()


def _optimizer(network: Network) -> torch.optim.Optimizer:
    layers = enumerate(reversed([network.bert.embeddings, *network.bert.encoder.layer]))
    groups = [{"params": layer.parameters(), "peak": RATE * LAYER_DECAY**depth} for depth, layer in layers]
    heads = {"params": [*network.attention.parameters(), *network.vote.parameters()], "peak": HEAD_RATE}
    return torch.optim.AdamW([*groups, heads], weight_decay=0, betas=(0.9, 0.98), fused=True)


def fine_tune(base: Path, lines: list[Example], conditions: list[Example], custom_items: list[Row]) -> Network:
    random.seed(0)
    torch.manual_seed(0)
    tokenize, network, errors = Tokenizer(base), Network(base).train(), {}
    optimizer = _optimizer(network)

    def due(examples: list[Example]) -> list[Example]:
        return [
            e for e in examples if errors.get((e.text, e.previous), 1) > MASTERED or random.random() > SKIPPED_SHARE
        ]

    for epoch in range(EPOCHS):
        batches = [
            *label_batches(due(varied(lines) + conditions), tokenize),
            *pair_batches(custom_items, lines, tokenize),
        ]
        random.shuffle(batches)
        for step, batch in enumerate(track(batches, f"Epoch {epoch + 1} of {EPOCHS}", refresh_per_second=0.2), 1):
            done = (epoch + step / len(batches)) / EPOCHS
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            loss, worst = _loss(network, batch)
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimizer.step()
            optimizer.zero_grad()
            errors |= {(e.text, e.previous): error for e, error in zip(batch.examples, worst, strict=True)}
    return network.eval()


def as_change(network: Network, base: Path) -> dict[str, NDArray[Any]]:
    """The heads, and each layer's difference from the base in whole steps, which pack into under four bits a weight."""
    before = load_file(base / WEIGHTS)
    arrays = {name: weight.numpy() for name, weight in network.state_dict().items() if not name.startswith("bert.")}
    for name, weight in network.bert.named_parameters():
        if weight.requires_grad:
            change = (weight.detach() - before[name]).numpy()
            step = np.sqrt(np.square(change).mean(axis=-1, keepdims=True)) / 2 + 1e-9
            arrays |= {name: np.rint(change / step).astype(np.int8), f"{name}.step": step}
    return arrays
