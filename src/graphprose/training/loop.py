"""The training loop, on one device or several."""

import math
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import torch
from accelerate import Accelerator

from graphprose.errors import GraphproseError
from graphprose.neural.folder import MANIFEST
from graphprose.storage.scratch import draft_folder
from graphprose.training.batches import batches
from graphprose.training.checkpoint import Checkpoint
from graphprose.training.config import Config, RunConfig
from graphprose.training.history import Evaluation, History
from graphprose.training.optimisation import optimiser, rate_factor
from graphprose.training.task import Task

Watcher = Callable[[History, float], None]
"""Called after each step, with the share of the budget that is spent."""


def uses_bf16(run: RunConfig, device: torch.device) -> bool:
    """Without hardware for it, bf16 is slower than fp32. fp16 is never used, since T5 overflows in it."""
    if run.precision != "auto":
        return run.precision == "bf16"
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Loop:
    def __init__(self, task: Task, config: Config, folder: Path, accelerator: Accelerator) -> None:
        self.task, self.config, self.folder, self.accelerator = task, config, folder, accelerator
        self.bf16 = uses_bf16(config.run, accelerator.device)
        self.model = accelerator.prepare(task.model)
        self.parameters = {name: value for name, value in task.model.named_parameters() if value.requires_grad}
        self.optimiser = optimiser(list(self.parameters.values()), config.run)
        self.checkpoint = Checkpoint(folder, config)
        self.history = self.checkpoint.history()
        self.history.notes = task.notes
        if self.history.steps:
            self.checkpoint.restore(self.parameters, self.optimiser)

    def run(self, watch: Watcher) -> History:
        """Train until the budget is spent, and leave the best model in the folder."""
        run, history, accelerator = self.config.run, self.history, self.accelerator
        # Values too small for a normal float slow a CPU many times over, and Adam's averages reach them.
        torch.set_flush_denormal(True)
        first = history.steps * accelerator.num_processes + accelerator.process_index
        every = batches(self.task.sizes, run.batch_tokens, self.config.seed, run.batch_size)
        own = islice(every, first, None, accelerator.num_processes)
        while (spent := self._spent()) < 1:
            self._step(next(own), spent)
            if accelerator.is_main_process:
                if history.steps % run.evaluate_every == 0:
                    self._evaluate()
                if history.steps % run.checkpoint_every == 0:
                    self.checkpoint.save(self.parameters, self.optimiser, history)
                watch(history, min(self._spent(), 1))
        if accelerator.is_main_process and history.steps not in (done.step for done in history.evaluations):
            self._evaluate()
        return history

    def _spent(self) -> float:
        run, history = self.config.run, self.history
        if run.target is not None and history.evaluations and history.best.score >= run.target:
            return 1
        used = history.steps, history.examples / len(self.task.sizes), history.seconds / 60
        budgets = run.steps, run.epochs, run.minutes
        return max(each / budget for each, budget in zip(used, budgets, strict=True) if budget)

    def _step(self, examples: list[int], spent: float) -> None:
        device, history = self.accelerator.device, self.history
        started, cpu_started = time.monotonic(), time.process_time()
        # Seeding each step makes dropout resume exactly, with no generator state to save.
        torch.manual_seed(hash((self.config.seed, history.steps, self.accelerator.process_index)))
        for group in self.optimiser.param_groups:
            group["lr"] = self.config.learning_rate * rate_factor(self.config.run, history.steps, spent)
        self.model.train()
        with torch.autocast(device.type, torch.bfloat16, enabled=self.bf16):
            loss = self.task.loss(
                self.model, {name: part.to(device) for name, part in self.task.batch(examples).items()}
            )
        self.accelerator.backward(loss)
        for parameter in self.task.resting(spent):
            parameter.grad = None
        torch.nn.utils.clip_grad_norm_(self.parameters.values(), self.config.run.clip)
        self.optimiser.step()
        self.optimiser.zero_grad()
        # Every process must agree on the time, or they would stop at different steps.
        own = torch.tensor([loss.item(), len(examples), time.monotonic() - started], device=device)
        mean_loss, mean_examples, seconds = self.accelerator.reduce(own, "mean").tolist()
        if not math.isfinite(mean_loss):
            raise GraphproseError(f"the loss is {mean_loss} at step {history.steps + 1}. Lower run.learning_rate.")
        history.losses.append(round(mean_loss, 4))
        history.examples += round(mean_examples * self.accelerator.num_processes)
        history.seconds += seconds
        history.cpu_seconds += time.process_time() - cpu_started

    def _evaluate(self) -> None:
        self.task.model.eval()
        with torch.no_grad(), torch.autocast(self.accelerator.device.type, torch.bfloat16, enabled=self.bf16):
            evaluation = Evaluation(self.history.steps, self.task.evaluate())
        self.history.evaluations.append(evaluation)
        if self.history.best is evaluation:
            with draft_folder(self.folder / MANIFEST) as scratch:
                self.task.save(scratch)
                for file in sorted(scratch.iterdir(), key=lambda file: file.name == MANIFEST):
                    file.replace(self.folder / file.name)
