# The vendors' own builds, oldest first. They serve where there is no binary to read, as in a log, and to name
# a build that fits a GPU and a driver. `is_default` marks the one on PyPI, and `extra` is what brings its
# CUDA libraries.
format: 1
builds:
  - {id: tensorflow-1.0, package: tensorflow, version: "1.0", versions: "==1.0.*", cuda: "8.0", cudnn: "5.1",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.1, package: tensorflow, version: "1.1", versions: "==1.1.*", cuda: "8.0", cudnn: "5.1",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.2, package: tensorflow, version: "1.2", versions: "==1.2.*", cuda: "8.0", cudnn: "5.1",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.3, package: tensorflow, version: "1.3", versions: "==1.3.*", cuda: "8.0", cudnn: "6",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.4, package: tensorflow, version: "1.4", versions: "==1.4.*", cuda: "8.0", cudnn: "6",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.5, package: tensorflow, version: "1.5", versions: "==1.5.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.6, package: tensorflow, version: "1.6", versions: "==1.6.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.7, package: tensorflow, version: "1.7", versions: "==1.7.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.8, package: tensorflow, version: "1.8", versions: "==1.8.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.9, package: tensorflow, version: "1.9", versions: "==1.9.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.10, package: tensorflow, version: "1.10", versions: "==1.10.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.11, package: tensorflow, version: "1.11", versions: "==1.11.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.12, package: tensorflow, version: "1.12", versions: "==1.12.*", cuda: "9.0", cudnn: "7",
     is_default: true, python: ">=2.7,<3.7",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.13, package: tensorflow, version: "1.13", versions: "==1.13.*", cuda: "10.0", cudnn: "7.4",
     is_default: true, python: ">=2.7,<3.8",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.14, package: tensorflow, version: "1.14", versions: "==1.14.*", cuda: "10.0", cudnn: "7.4",
     is_default: true, python: ">=2.7,<3.8",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-1.15, package: tensorflow, version: "1.15", versions: "==1.15.*", cuda: "10.0", cudnn: "7.4",
     is_default: true, python: ">=2.7,<3.8",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-2.0, package: tensorflow, version: "2.0", versions: "==2.0.*", cuda: "10.0", cudnn: "7.4",
     is_default: true, python: ">=2.7,<3.8",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-2.1, package: tensorflow, version: "2.1", versions: "==2.1.*", cuda: "10.1", cudnn: "7.6",
     is_default: true, python: ">=2.7,<3.8",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-2.2, package: tensorflow, version: "2.2", versions: "==2.2.*", cuda: "10.1", cudnn: "7.6",
     is_default: true, python: ">=3.5,<3.9",
     source: "tensorflow/docs:site/en/install/source.md"}
  - {id: tensorflow-2.3, package: tensorflow, version: "2.3", versions: "==2.3.*", cuda: "10.1", cudnn: "7.6",
     is_default: true, python: ">=3.5,<3.9", targets: sm_35 sm_37 sm_52 sm_60 sm_61 sm_70 compute_70,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.4, package: tensorflow, version: "2.4", versions: "==2.4.*", cuda: "11.0", cudnn: "8.0",
     is_default: true, python: ">=3.6,<3.9", targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.5, package: tensorflow, version: "2.5", versions: "==2.5.*", cuda: "11.2", cudnn: "8.1",
     is_default: true, python: ">=3.6,<3.10", targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.6, package: tensorflow, version: "2.6", versions: "==2.6.*", cuda: "11.2", cudnn: "8.1",
     is_default: true, python: ">=3.6,<3.10", targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.7, package: tensorflow, version: "2.7", versions: "==2.7.*", cuda: "11.2", cudnn: "8.1",
     is_default: true, python: ">=3.7,<3.10", targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.8, package: tensorflow, version: "2.8", versions: "==2.8.*", cuda: "11.2", cudnn: "8.1",
     is_default: true, python: ">=3.7,<3.11", targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.9, package: tensorflow, version: "2.9", versions: "==2.9.*", cuda: "11.2", cudnn: "8.1",
     is_default: true, python: ">=3.7,<3.11", targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.10, package: tensorflow, version: "2.10", versions: "==2.10.*", cuda: "11.2", cudnn: "8.1",
     is_default: true, python: ">=3.7,<3.11", targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.11, package: tensorflow, version: "2.11", versions: "==2.11.*", cuda: "11.2", cudnn: "8.1",
     is_default: true, python: ">=3.7,<3.11", linux_only: true, targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.12, package: tensorflow, version: "2.12", versions: "==2.12.*", cuda: "11.8", cudnn: "8.6",
     is_default: true, python: ">=3.8,<3.12", linux_only: true, targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.13, package: tensorflow, version: "2.13", versions: "==2.13.*", cuda: "11.8", cudnn: "8.6",
     is_default: true, python: ">=3.8,<3.12", linux_only: true, targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.14, package: tensorflow, version: "2.14", versions: "==2.14.*", cuda: "11.8", cudnn: "8.7",
     extra: "[and-cuda]", is_default: true, python: ">=3.9,<3.12", linux_only: true, targets: sm_35 sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.15, package: tensorflow, version: "2.15", versions: "==2.15.*", cuda: "12.2", cudnn: "8.9",
     extra: "[and-cuda]", is_default: true, python: ">=3.9,<3.12", linux_only: true, targets: sm_50 sm_60 sm_70 sm_75 sm_80 compute_80,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.16, package: tensorflow, version: "2.16", versions: "==2.16.*", cuda: "12.3", cudnn: "8.9",
     extra: "[and-cuda]", is_default: true, python: ">=3.9,<3.13", linux_only: true, targets: sm_50 sm_60 sm_70 sm_80 sm_90 compute_90,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.17, package: tensorflow, version: "2.17", versions: "==2.17.*", cuda: "12.3", cudnn: "8.9",
     extra: "[and-cuda]", is_default: true, python: ">=3.9,<3.13", linux_only: true, targets: sm_60 sm_70 sm_80 sm_89 sm_90 compute_90,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.18, package: tensorflow, version: "2.18", versions: "==2.18.*", cuda: "12.5", cudnn: "9.3",
     extra: "[and-cuda]", is_default: true, python: ">=3.9,<3.13", linux_only: true, targets: sm_60 sm_70 sm_80 sm_89 sm_90 compute_90,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.19, package: tensorflow, version: "2.19", versions: "==2.19.*", cuda: "12.5", cudnn: "9.3",
     extra: "[and-cuda]", is_default: true, python: ">=3.9,<3.13", linux_only: true, targets: sm_60 sm_70 sm_80 sm_89 sm_90 compute_90,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.20, package: tensorflow, version: "2.20", versions: "==2.20.*", cuda: "12.5", cudnn: "9.3",
     extra: "[and-cuda]", is_default: true, python: ">=3.9,<3.14", linux_only: true, targets: sm_60 sm_70 sm_80 sm_89 sm_90 compute_90,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.21, package: tensorflow, version: "2.21", versions: "==2.21.*", cuda: "12.5", cudnn: "9.3",
     extra: "[and-cuda]", is_default: true, python: ">=3.10,<3.14", linux_only: true, targets: sm_60 sm_70 sm_80 sm_89 sm_90 compute_90,
     source: "tensorflow/docs:site/en/install/source.md; the targets are unverified"}
  - {id: tensorflow-2.22, package: tensorflow, version: "2.22", versions: "==2.22.*", cuda: "12.5", cudnn: "9.10",
     extra: "[and-cuda]", is_default: true, python: ">=3.10", linux_only: true, targets: sm_60 sm_70 sm_80 sm_89 compute_90,
     source: "the wheel of tensorflow 2.22.0"}
  - {id: torch-1.7.1-cu92, package: torch, version: 1.7.1, variant: cu92, cuda: "9.2",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.8.2, torchaudio==0.7.2], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.7.1-cu101, package: torch, version: 1.7.1, variant: cu101, cuda: "10.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75,
     companions: [torchvision==0.8.2, torchaudio==0.7.2], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.7.1-cu102, package: torch, version: 1.7.1, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75,
     companions: [torchvision==0.8.2, torchaudio==0.7.2], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.7.1-cu110, package: torch, version: 1.7.1, variant: cu110, cuda: "11.0",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80,
     companions: [torchvision==0.8.2, torchaudio==0.7.2], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.8.0-cu102, package: torch, version: 1.8.0, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.9.0, torchaudio==0.8.0], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.8.0-cu111, package: torch, version: 1.8.0, variant: cu111, cuda: "11.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.9.0, torchaudio==0.8.0], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.8.1-cu101, package: torch, version: 1.8.1, variant: cu101, cuda: "10.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.9.1, torchaudio==0.8.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.8.1-cu102, package: torch, version: 1.8.1, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.9.1, torchaudio==0.8.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.8.1-cu111, package: torch, version: 1.8.1, variant: cu111, cuda: "11.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.9.1, torchaudio==0.8.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.9.0-cu102, package: torch, version: 1.9.0, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.10.0, torchaudio==0.9.0], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.9.0-cu111, package: torch, version: 1.9.0, variant: cu111, cuda: "11.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.10.0, torchaudio==0.9.0], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.9.1-cu102, package: torch, version: 1.9.1, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.10.1, torchaudio==0.9.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.9.1-cu111, package: torch, version: 1.9.1, variant: cu111, cuda: "11.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.10.1, torchaudio==0.9.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.0-cu102, package: torch, version: 1.10.0, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.11.1, torchaudio==0.10.0], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.0-cu111, package: torch, version: 1.10.0, variant: cu111, cuda: "11.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.11.1, torchaudio==0.10.0], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.0-cu113, package: torch, version: 1.10.0, variant: cu113, cuda: "11.3",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.11.1, torchaudio==0.10.0], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.1-cu102, package: torch, version: 1.10.1, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.11.2, torchaudio==0.10.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.1-cu111, package: torch, version: 1.10.1, variant: cu111, cuda: "11.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.11.2, torchaudio==0.10.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.1-cu113, package: torch, version: 1.10.1, variant: cu113, cuda: "11.3",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.11.2, torchaudio==0.10.1], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.2-cu102, package: torch, version: 1.10.2, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.11.3, torchaudio==0.10.2], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.2-cu111, package: torch, version: 1.10.2, variant: cu111, cuda: "11.1",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.11.3, torchaudio==0.10.2], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.10.2-cu113, package: torch, version: 1.10.2, variant: cu113, cuda: "11.3",
     python: "<3.10", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.11.3, torchaudio==0.10.2], source: "replicate/cog:pkg/config/torch_compatability_matrix.json@1f8fec1a"}
  - {id: torch-1.11.0-cu102, package: torch, version: 1.11.0, variant: cu102, cuda: "10.2", is_default: true,
     python: "<3.11", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.12.0, torchaudio==0.11.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.11.0-cu113, package: torch, version: 1.11.0, variant: cu113, cuda: "11.3",
     python: "<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.12.0, torchaudio==0.11.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.11.0-cu115, package: torch, version: 1.11.0, variant: cu115, cuda: "11.5",
     python: "<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.12.0, torchaudio==0.11.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.12.0-cu102, package: torch, version: 1.12.0, variant: cu102, cuda: "10.2", is_default: true,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.13.0, torchaudio==0.12.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.12.0-cu113, package: torch, version: 1.12.0, variant: cu113, cuda: "11.3", cudnn: 8.3.2,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.13.0, torchaudio==0.12.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.12.0-cu116, package: torch, version: 1.12.0, variant: cu116, cuda: "11.6", cudnn: 8.3.2,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.13.0, torchaudio==0.12.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.12.1-cu102, package: torch, version: 1.12.1, variant: cu102, cuda: "10.2", is_default: true,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70,
     companions: [torchvision==0.13.1, torchaudio==0.12.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.12.1-cu113, package: torch, version: 1.12.1, variant: cu113, cuda: "11.3", cudnn: 8.3.2,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.13.1, torchaudio==0.12.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.12.1-cu116, package: torch, version: 1.12.1, variant: cu116, cuda: "11.6", cudnn: 8.3.2,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.13.1, torchaudio==0.12.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.13.0-cu116, package: torch, version: 1.13.0, variant: cu116, cuda: "11.6", cudnn: 8.3.2,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.14.0, torchaudio==0.13.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.13.0-cu117, package: torch, version: 1.13.0, variant: cu117, cuda: "11.7", cudnn: 8.5.0, is_default: true,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.14.0, torchaudio==0.13.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.13.1-cu116, package: torch, version: 1.13.1, variant: cu116, cuda: "11.6", cudnn: 8.3.2,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.14.1, torchaudio==0.13.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-1.13.1-cu117, package: torch, version: 1.13.1, variant: cu117, cuda: "11.7", cudnn: 8.5.0, is_default: true,
     python: ">=3.7,<3.11", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.14.1, torchaudio==0.13.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.0.0-cu117, package: torch, version: 2.0.0, variant: cu117, cuda: "11.7", cudnn: 8.5.0, is_default: true,
     python: ">=3.8,<3.12", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.15.1, torchaudio==2.0.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.0.0-cu118, package: torch, version: 2.0.0, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.12", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.15.1, torchaudio==2.0.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.0.1-cu117, package: torch, version: 2.0.1, variant: cu117, cuda: "11.7", cudnn: 8.5.0, is_default: true,
     python: ">=3.8,<3.12", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86,
     companions: [torchvision==0.15.2, torchaudio==2.0.2], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.0.1-cu118, package: torch, version: 2.0.1, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.12", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.15.2, torchaudio==2.0.2], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.1.0-cu118, package: torch, version: 2.1.0, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.12", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.16.0, torchaudio==2.1.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.1.0-cu121, package: torch, version: 2.1.0, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.12", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.16.0, torchaudio==2.1.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.1.1-cu118, package: torch, version: 2.1.1, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.12", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.16.1, torchaudio==2.1.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.1.1-cu121, package: torch, version: 2.1.1, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.12", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.16.1, torchaudio==2.1.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.1.2-cu118, package: torch, version: 2.1.2, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.12", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.16.2, torchaudio==2.1.2], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.1.2-cu121, package: torch, version: 2.1.2, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.12", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.16.2, torchaudio==2.1.2], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.2.0-cu118, package: torch, version: 2.2.0, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.13", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.17.0, torchaudio==2.2.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.2.0-cu121, package: torch, version: 2.2.0, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.17.0, torchaudio==2.2.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.2.1-cu118, package: torch, version: 2.2.1, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.13", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.17.1, torchaudio==2.2.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.2.1-cu121, package: torch, version: 2.2.1, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.17.1, torchaudio==2.2.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.2.2-cu118, package: torch, version: 2.2.2, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.13", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.17.2, torchaudio==2.2.2], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.2.2-cu121, package: torch, version: 2.2.2, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.17.2, torchaudio==2.2.2], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.3.0-cu118, package: torch, version: 2.3.0, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.13", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.18.0, torchaudio==2.3.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.3.0-cu121, package: torch, version: 2.3.0, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.18.0, torchaudio==2.3.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.3.1-cu118, package: torch, version: 2.3.1, variant: cu118, cuda: "11.8", cudnn: 8.7.0,
     python: ">=3.8,<3.13", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.18.1, torchaudio==2.3.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.3.1-cu121, package: torch, version: 2.3.1, variant: cu121, cuda: "12.1", cudnn: 8.9.2, is_default: true,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.18.1, torchaudio==2.3.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.4.0-cu118, package: torch, version: 2.4.0, variant: cu118, cuda: "11.8", cudnn: 9.1.0,
     python: ">=3.8,<3.13", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.19.0, torchaudio==2.4.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.4.0-cu121, package: torch, version: 2.4.0, variant: cu121, cuda: "12.1", cudnn: 9.1.0, is_default: true,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.19.0, torchaudio==2.4.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.4.0-cu124, package: torch, version: 2.4.0, variant: cu124, cuda: "12.4", cudnn: 9.1.0,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.19.0, torchaudio==2.4.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.4.1-cu118, package: torch, version: 2.4.1, variant: cu118, cuda: "11.8", cudnn: 9.1.0,
     python: ">=3.8,<3.13", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.19.1, torchaudio==2.4.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.4.1-cu121, package: torch, version: 2.4.1, variant: cu121, cuda: "12.1", cudnn: 9.1.0, is_default: true,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.19.1, torchaudio==2.4.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.4.1-cu124, package: torch, version: 2.4.1, variant: cu124, cuda: "12.4", cudnn: 9.1.0,
     python: ">=3.8,<3.13", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.19.1, torchaudio==2.4.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.5.0-cu118, package: torch, version: 2.5.0, variant: cu118, cuda: "11.8", cudnn: 9.1.0,
     python: ">=3.9,<3.14", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.20.0, torchaudio==2.5.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.5.0-cu121, package: torch, version: 2.5.0, variant: cu121, cuda: "12.1", cudnn: 9.1.0,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.20.0, torchaudio==2.5.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.5.0-cu124, package: torch, version: 2.5.0, variant: cu124, cuda: "12.4", cudnn: 9.1.0, is_default: true,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.20.0, torchaudio==2.5.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.5.1-cu118, package: torch, version: 2.5.1, variant: cu118, cuda: "11.8", cudnn: 9.1.0,
     python: ">=3.9,<3.14", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.20.1, torchaudio==2.5.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.5.1-cu121, package: torch, version: 2.5.1, variant: cu121, cuda: "12.1", cudnn: 9.1.0,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.20.1, torchaudio==2.5.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.5.1-cu124, package: torch, version: 2.5.1, variant: cu124, cuda: "12.4", cudnn: 9.1.0, is_default: true,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.20.1, torchaudio==2.5.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.6.0-cu118, package: torch, version: 2.6.0, variant: cu118, cuda: "11.8", cudnn: 9.1.0,
     python: ">=3.9,<3.14", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.21.0, torchaudio==2.6.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.6.0-cu124, package: torch, version: 2.6.0, variant: cu124, cuda: "12.4", cudnn: 9.1.0, is_default: true,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.21.0, torchaudio==2.6.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.6.0-cu126, package: torch, version: 2.6.0, variant: cu126, cuda: "12.6", cudnn: 9.5.1,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.21.0, torchaudio==2.6.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.7.0-cu118, package: torch, version: 2.7.0, variant: cu118, cuda: "11.8", cudnn: 9.1.0,
     python: ">=3.9,<3.14", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.22.0, torchaudio==2.7.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.7.0-cu126, package: torch, version: 2.7.0, variant: cu126, cuda: "12.6", cudnn: 9.5.1, is_default: true,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.22.0, torchaudio==2.7.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.7.0-cu128, package: torch, version: 2.7.0, variant: cu128, cuda: "12.8", cudnn: 9.7.1,
     python: ">=3.9,<3.14", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.22.0, torchaudio==2.7.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.7.1-cu118, package: torch, version: 2.7.1, variant: cu118, cuda: "11.8", cudnn: 9.1.0,
     python: ">=3.9,<3.14", targets: sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.22.1, torchaudio==2.7.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.7.1-cu126, package: torch, version: 2.7.1, variant: cu126, cuda: "12.6", cudnn: 9.5.1, is_default: true,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.22.1, torchaudio==2.7.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.7.1-cu128, package: torch, version: 2.7.1, variant: cu128, cuda: "12.8", cudnn: 9.7.1,
     python: ">=3.9,<3.14", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.22.1, torchaudio==2.7.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.8.0-cu126, package: torch, version: 2.8.0, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.9,<3.14", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.23.0, torchaudio==2.8.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.8.0-cu128, package: torch, version: 2.8.0, variant: cu128, cuda: "12.8", cudnn: 9.10.2, is_default: true,
     python: ">=3.9,<3.14", targets: sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120,
     companions: [torchvision==0.23.0, torchaudio==2.8.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.8.0-cu129, package: torch, version: 2.8.0, variant: cu129, cuda: "12.9", cudnn: 9.10.2,
     python: ">=3.9,<3.14", targets: sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.23.0, torchaudio==2.8.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.9.0-cu126, package: torch, version: 2.9.0, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.15", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.24.0, torchaudio==2.9.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.9.0-cu128, package: torch, version: 2.9.0, variant: cu128, cuda: "12.8", cudnn: 9.10.2, is_default: true,
     python: ">=3.10,<3.15", targets: sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120,
     companions: [torchvision==0.24.0, torchaudio==2.9.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.9.0-cu130, package: torch, version: 2.9.0, variant: cu130, cuda: "13.0", cudnn: 9.13.0,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.24.0, torchaudio==2.9.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.9.1-cu126, package: torch, version: 2.9.1, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.15", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.24.1, torchaudio==2.9.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.9.1-cu128, package: torch, version: 2.9.1, variant: cu128, cuda: "12.8", cudnn: 9.10.2, is_default: true,
     python: ">=3.10,<3.15", targets: sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120,
     companions: [torchvision==0.24.1, torchaudio==2.9.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.9.1-cu130, package: torch, version: 2.9.1, variant: cu130, cuda: "13.0", cudnn: 9.13.0,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.24.1, torchaudio==2.9.1], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.10.0-cu126, package: torch, version: 2.10.0, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.15", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.25.0, torchaudio==2.10.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.10.0-cu128, package: torch, version: 2.10.0, variant: cu128, cuda: "12.8", cudnn: 9.10.2, is_default: true,
     python: ">=3.10,<3.15", targets: sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120,
     companions: [torchvision==0.25.0, torchaudio==2.10.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.10.0-cu130, package: torch, version: 2.10.0, variant: cu130, cuda: "13.0", cudnn: 9.15.1,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.25.0, torchaudio==2.10.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.11.0-cu126, package: torch, version: 2.11.0, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.15", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.26.0, torchaudio==2.11.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.11.0-cu128, package: torch, version: 2.11.0, variant: cu128, cuda: "12.8", cudnn: 9.17.1,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120,
     companions: [torchvision==0.26.0, torchaudio==2.11.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.11.0-cu130, package: torch, version: 2.11.0, variant: cu130, cuda: "13.0", cudnn: 9.17.1, is_default: true,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.26.0, torchaudio==2.11.0], source: "replicate/cog:pkg/config/torch_compatibility.json"}
  - {id: torch-2.12.0-cu126, package: torch, version: 2.12.0, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.15", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.27.0, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.12"}
  - {id: torch-2.12.0-cu130, package: torch, version: 2.12.0, variant: cu130, cuda: "13.0", cudnn: 9.20.0, is_default: true,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.27.0, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.12"}
  - {id: torch-2.12.0-cu132, package: torch, version: 2.12.0, variant: cu132, cuda: "13.2", cudnn: 9.20.0,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.27.0, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.12"}
  - {id: torch-2.12.1-cu126, package: torch, version: 2.12.1, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.15", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.27.1, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.12"}
  - {id: torch-2.12.1-cu130, package: torch, version: 2.12.1, variant: cu130, cuda: "13.0", cudnn: 9.20.0, is_default: true,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.27.1, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.12"}
  - {id: torch-2.12.1-cu132, package: torch, version: 2.12.1, variant: cu132, cuda: "13.2", cudnn: 9.20.0,
     python: ">=3.10,<3.15", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.27.1, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.12"}
  - {id: torch-2.13.0-cu126, package: torch, version: 2.13.0, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.16", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision==0.28.0, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.13"}
  - {id: torch-2.13.0-cu130, package: torch, version: 2.13.0, variant: cu130, cuda: "13.0", cudnn: 9.20.0, is_default: true,
     python: ">=3.10,<3.16", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.28.0, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.13"}
  - {id: torch-2.13.0-cu132, package: torch, version: 2.13.0, variant: cu132, cuda: "13.2", cudnn: 9.20.0,
     python: ">=3.10,<3.16", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision==0.28.0, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.13"}
  - {id: torch-2.14.0-cu126, package: torch, version: 2.14.0, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.16", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.14"}
  - {id: torch-2.14.0-cu130, package: torch, version: 2.14.0, variant: cu130, cuda: "13.0", cudnn: 9.24.0, is_default: true,
     python: ">=3.10,<3.16", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.14"}
  - {id: torch-2.14.0-cu132, package: torch, version: 2.14.0, variant: cu132, cuda: "13.2", cudnn: 9.24.0,
     python: ">=3.10,<3.16", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.14"}
  - {id: torch-2.14.1-cu126, package: torch, version: 2.14.1, variant: cu126, cuda: "12.6", cudnn: 9.10.2,
     python: ">=3.10,<3.16", targets: sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90,
     companions: [torchvision, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.14"}
  - {id: torch-2.14.1-cu130, package: torch, version: 2.14.1, variant: cu130, cuda: "13.0", cudnn: 9.24.0, is_default: true,
     python: ">=3.10,<3.16", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.14"}
  - {id: torch-2.14.1-cu132, package: torch, version: 2.14.1, variant: cu132, cuda: "13.2", cudnn: 9.24.0,
     python: ">=3.10,<3.16", targets: sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120,
     companions: [torchvision, torchaudio==2.11.0], source: "pytorch/test-infra:tools/scripts/generate_binary_build_matrix.py@release/2.14"}
  - {id: onnxruntime-1.8, package: onnxruntime, version: "1.8", versions: ">=1.7,<=1.8.*", cuda: "11.0", cudnn: "8",
     is_default: true,
     source: "microsoft/onnxruntime:docs/execution-providers/CUDA-ExecutionProvider.md"}
  - {id: onnxruntime-1.12, package: onnxruntime, version: "1.12", versions: ">=1.9,<=1.12.*", cuda: "11.4", cudnn: "8",
     is_default: true,
     source: "microsoft/onnxruntime:docs/execution-providers/CUDA-ExecutionProvider.md"}
  - {id: onnxruntime-1.14, package: onnxruntime, version: "1.14", versions: ">=1.13,<=1.14.*", cuda: "11.6", cudnn: "8",
     is_default: true,
     source: "microsoft/onnxruntime:docs/execution-providers/CUDA-ExecutionProvider.md"}
  - {id: onnxruntime-1.18, package: onnxruntime, version: "1.18", versions: ">=1.15,<=1.18.*", cuda: "11.8", cudnn: "8",
     is_default: true,
     source: "microsoft/onnxruntime:docs/execution-providers/CUDA-ExecutionProvider.md"}
  - {id: onnxruntime-1.26, package: onnxruntime, version: "1.26", versions: ">=1.19,<=1.26.*", cuda: "12", cudnn: "9",
     extra: "[cuda,cudnn]", is_default: true,
     source: "microsoft/onnxruntime:docs/execution-providers/CUDA-ExecutionProvider.md; the wheel of 1.22.0"}
  - {id: onnxruntime-1.32, package: onnxruntime, version: "1.32", versions: ">=1.27,<=1.32.*", cuda: "13", cudnn: "9",
     extra: "[cuda,cudnn]", is_default: true,
     source: "the wheel of onnxruntime-gpu 1.32.0; the first version is unverified"}
