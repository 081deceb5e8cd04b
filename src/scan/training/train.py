"""Trains the network that reads one cell, and writes its weights. See docs/pictures.md."""

import argparse
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from cells import OTHER, SIDE, Painter

# Channels, kernel and stride of each convolution. The table in network.cpp must agree.
CONVOLUTIONS = [(16, 4, 2), (32, 4, 2), (48, 3, 1), (64, 3, 2), (64, 3, 1), (96, 4, 4)]
CLASSES = OTHER + 1
BATCH = 96
# Cells are kept as bytes, with this many steps from paper to ink.
STEPS = 80


class Cells(NamedTuple):
    pixels: Any
    labels: Any
    caged: Any


def draw(painter: Painter, count: int) -> Cells:
    pixels = np.empty((count, 1, SIDE, SIDE), np.int8)
    labels, caged = np.empty(count, np.int64), np.empty(count, np.float32)
    for i in range(count):
        cell, labels[i], caged[i] = painter.example()
        pixels[i, 0] = np.rint(cell * STEPS)
    return Cells(*map(torch.from_numpy, (pixels, labels, caged)))


def new_network() -> Any:
    """Its outputs are the classes, and then whether a cage's dashes run through the cell."""
    layers, inputs = [], 1
    for number, (outputs, kernel, stride) in enumerate(CONVOLUTIONS, 1):
        padding = int(number < len(CONVOLUTIONS))
        layers += [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs)]
        layers.append(nn.ReLU(inplace=True))
        inputs = outputs
    network = nn.Sequential(*layers, nn.Conv2d(inputs, CLASSES + 1, 1), nn.Flatten())
    return network.to(memory_format=torch.channels_last)


def outputs_for(network: Any, pixels: Any) -> Any:
    return network((pixels / STEPS).contiguous(memory_format=torch.channels_last))


def train(network: Any, cells: Cells, epochs: int) -> None:
    batches = len(cells.labels) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, epochs * batches, pct_start=0.15)
    for epoch in range(epochs):
        total = 0.0
        for chosen in torch.randperm(len(cells.labels))[: batches * BATCH].view(batches, BATCH):
            outputs = outputs_for(network, cells.pixels[chosen])
            loss = nn.functional.cross_entropy(outputs[:, :CLASSES], cells.labels[chosen])
            loss += (
                nn.functional.binary_cross_entropy_with_logits(outputs[:, CLASSES], cells.caged[chosen]) / 2
            )
            optimiser.zero_grad(set_to_none=True)
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)
    network.eval()


def packed(network: Any) -> bytes:
    """For each layer: a scale and a bias for each output, as floats, and then the weights, as signed bytes
    in the order row, column, input, output. Batch normalisation is folded in."""
    data = b""
    for layer, after in zip(network, network[1:]):
        if not isinstance(layer, nn.Conv2d):
            continue
        fused = nn.utils.fusion.fuse_conv_bn_eval(layer, after) if layer.bias is None else layer
        weights = fused.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max(axis=(0, 1, 2)) / 127
        data += scales.astype("<f4").tobytes() + fused.bias.detach().numpy().astype("<f4").tobytes()
        data += np.rint(weights / scales).astype(np.int8).tobytes()
    return data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder in which to unpack the fonts")
    parser.add_argument("--output", type=Path, default=Path(__file__).parent.with_name("weights.bin"))
    parser.add_argument("--cells", type=int, default=450_000)
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    painter, network = Painter(arguments.fonts, arguments.seed), new_network()
    train(network, draw(painter, arguments.cells), arguments.epochs)
    arguments.output.write_bytes(packed(network))
    fresh = draw(painter, 4000)
    with torch.no_grad():
        right = outputs_for(network, fresh.pixels)[:, :CLASSES].argmax(1) == fresh.labels
    print(f"{right.float().mean():.2%} of new cells are read rightly")


if __name__ == "__main__":
    main()
