"""Changes that look like faults and are none. The framework works, so gpuwhy must raise no alarm."""

from lab import environments as env
from lab.environments import Subject
from lab.faults import Plant, nvidia, put_on_path
from lab.trial import Trial
from lab.workshop import conda_package, wheel


def old_cublas_loses_to_preloading(trial: Trial) -> None:
    put_on_path(trial, nvidia(wheel("nvidia-cublas-cu12==12.1.3.1"), "libcublas.so.12"))


def old_nvjitlink_loses_to_conda(trial: Trial) -> None:
    put_on_path(trial, nvidia(wheel("nvidia-nvjitlink-cu12==12.1.105"), "libnvJitLink.so.12"))


def newer_cudnn(trial: Trial) -> None:
    trial.install("nvidia-cudnn-cu12==9.10.2.21")


def stub_without_its_soname(trial: Trial) -> None:
    put_on_path(trial, next(conda_package("cuda-driver-dev_linux-64=12.9").rglob("libcuda.so")))


def driver_older_by_a_minor(trial: Trial) -> None:
    trial.driver = "535.183.01"


def unused_wheel_removed(trial: Trial) -> None:
    trial.uninstall("nvidia-curand-cu12")


def new_jax_without_ptxas(trial: Trial) -> None:
    (trial.site / "nvidia" / "cu13" / "bin" / "ptxas").unlink()


DECOYS: list[tuple[Subject, Plant]] = [
    (env.JAX_06, old_cublas_loses_to_preloading),
    (env.CONDA_TORCH, old_nvjitlink_loses_to_conda),
    (env.TORCH_24, newer_cudnn),
    (env.TORCH_24, stub_without_its_soname),
    (env.CONDA_TORCH, driver_older_by_a_minor),
    (env.TENSORFLOW_217, unused_wheel_removed),
    (env.JAX_012, new_jax_without_ptxas),
]
