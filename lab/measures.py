"""gpuwhy's figures against its peers: architectures against cuobjdump, and time against collect_env."""

import json
import os
import re
import statistics
import subprocess
from collections import Counter
from pathlib import Path

from lab import environments as env
from lab.workshop import GPUWHY, conda_package, run, site_of

LIBRARIES = [
    (env.TORCH_24, "torch/lib/libtorch_cuda.so"),
    (env.TORCH_24, "torchvision/_C.so"),
    (env.TORCH_24, "xformers/_C.so"),
    (env.TORCH_24, "bitsandbytes/libbitsandbytes_cuda118.so"),
    (env.TORCH_24, "nvidia/cudnn/lib/libcudnn_ops.so.9"),
    (env.TORCH_216, "torch/lib/libtorch_cuda.so"),
    (env.TENSORFLOW_18, "tensorflow/python/_pywrap_tensorflow_internal.so"),
    (env.TENSORFLOW_217, "tensorflow/libtensorflow_cc.so.2"),
    (env.JAX_06, "jax_plugins/xla_cuda12/xla_cuda_plugin.so"),
    (env.ONNXRUNTIME, "onnxruntime/capi/libonnxruntime_providers_cuda.so"),
]


def targets_by_cuobjdump(path: Path) -> Counter[str]:
    """From the header of each entry. The file names in its lists lose or invent the suffixes `a` and `f`."""
    cuobjdump = conda_package("cuda-cuobjdump=12.9") / "bin" / "cuobjdump"
    listing = subprocess.run([cuobjdump, path], capture_output=True, text=True, check=False).stdout
    entries = re.findall(r"^Fatbin (elf|ptx) code:\n=+\narch = sm_(\w+)", listing, re.MULTILINE)
    return Counter(f"{'sm' if kind == 'elf' else 'compute'}_{number}" for kind, number in entries)


def targets_by_gpuwhy(path: Path) -> Counter[str]:
    report = json.loads(
        subprocess.run([GPUWHY, "inspect", path, "--format", "json"], capture_output=True, check=False).stdout
    )
    counts: Counter[str] = Counter()
    for target in report["packages"][0]["build"]["targets"]:
        counts[target["name"]] += target["entries"]
    return counts


def compare_architectures() -> list[bool]:
    results = []
    for subject, name in LIBRARIES:
        path = site_of(subject.recipe.build()) / name
        ours, theirs = targets_by_gpuwhy(path), targets_by_cuobjdump(path)
        results.append(bool(ours) and ours == theirs)
        detail = f"{ours.total()} entries" if results[-1] else f"{dict(ours)} against {dict(theirs)}"
        print(f"{'ok' if results[-1] else 'FAILED':6} {subject.recipe.name}: {name}: {detail}", flush=True)
    return results


def cost(command: list[str], runs: int) -> tuple[float, float]:
    """The median CPU seconds, children included, and the peak MiB, after one run to warm the cache."""
    seconds = []
    for _ in range(runs + 1):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        usage = os.wait4(process.pid, 0)[2]
        seconds.append(usage.ru_utime + usage.ru_stime)
    # A child's own peak would include the memory of this process, which it was forked from.
    timed = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=False)
    return statistics.median(seconds[1:]), int(timed.stderr.split()[-1]) / 1024


def benchmark() -> list[bool]:
    print(run(GPUWHY, "--version").strip(), "against python -m torch.utils.collect_env")
    results = []
    for subject in (env.TORCH_216, env.TORCH_24, env.CONDA_TORCH):
        prefix = subject.recipe.build()
        ours, our_memory = cost([str(GPUWHY), "check", str(prefix), "--gpu", "RTX 3080", "--driver", "595.45.04"], 40)
        theirs, their_memory = cost([f"{prefix}/bin/python", "-m", "torch.utils.collect_env"], 5)
        results.append(theirs / ours >= 50 and our_memory < 64)
        print(
            f"{subject.recipe.name}: {ours * 1000:.1f} ms against {theirs * 1000:.0f} ms, 1/{theirs / ours:.0f}; "
            f"{our_memory:.0f} MiB against {their_memory:.0f} MiB",
            flush=True,
        )
    return results
