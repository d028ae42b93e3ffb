# What `explain` reads in a text. A pattern is tried on the lines that hold one of its literals, in any letter case.
# The groups of a `facts` entry are named after facts: os, python, driver, driver_cuda, cuda, cudnn, tensorrt, gpu,
# capability, installer, and package with version.
format: 1
messages:
  # Tool output.
  - id: nvidia-smi-header
    trust: tool
    literals: nvidia-smi
    pattern: '(?:Driver|KMD) Version: *(?<driver>\d{3}\.[\d.]+\d)(?: +CUDA (?:UMD )?Version: *(?<driver_cuda>\d+\.\d))?'
    source: the output of nvidia-smi 418 to 616
  - id: proc-driver-version
    trust: tool
    literals: nvrm version
    pattern: 'Kernel Module (?:for \S+)? +(?<driver>\d{3}\.[\d.]+\d)'
    set: os=linux
    source: /proc/driver/nvidia/version
  - id: nvcc-version
    trust: tool
    literals: cuda compilation tools
    pattern: 'Cuda compilation tools, release [\d.]+, V(?<cuda>\d+\.\d+\.\d+)'
    source: the output of nvcc 13.0
  - id: device-query
    trust: tool
    literals: [device, cuda]
    pattern: |-
      (?x) ^\W*Device\ \d+:\ "(?<gpu>[^"]+)" | Major/Minor\ version\ number:\s+(?<capability>\d+\.\d)
         | CUDA\ Driver\ Version\ /\ Runtime\ Version\s+(?<driver_cuda>\d+\.\d)\ /\ (?<cuda>\d+\.\d)
    source: the output of NVIDIA's deviceQuery sample
  - id: cmake-found
    trust: tool
    literals: [cuda detected, found cudnn]
    pattern: 'CUDA detected: (?<cuda>\d+\.\d+)|Found cuDNN: v(?<cudnn>\d+\.\d+\.\d+)'
    source: "facebookarchive/caffe2:cmake/public/cuda.cmake"
  - id: torch-collect-env
    trust: tool
    literals: [pytorch version, cuda runtime version]
    pattern: '^\W*(?:(?<package>PyTorch) version: (?<version>\d[\w.+]+)|CUDA runtime version: (?<cuda>\d+\.[\d.]+))'
    source: "torch 2.4.1: torch/utils/collect_env.py"

  # Prose and issue forms. Parentheses after a label hold its example, and are skipped.
  - id: stated-os
    trust: prose
    literals: [windows, ubuntu, debian, centos, rhel, fedora, linux, rocky, suse, wsl]
    pattern: |-
      (?xi) \(e\.g\.[^)]*\) (*SKIP)(*FAIL)
          | \b(?: (?<os>wsl) | (?<os>windows) (?=\ ?(?:7|8|10|11|server)\b)
                | (?<os>ubuntu|debian|centos|rhel|fedora|rocky|opensuse|linux)\b )
    source: the issue forms of tensorflow/tensorflow and facebookarchive/caffe2
  - id: stated-python
    trust: prose
    literals: python
    pattern: '(?i)\bpython(?: version)?[*: =]{1,5}(?<python>[23]\.\d{1,2}(?:\.\d+)?)'
    source: the issue forms of tensorflow/tensorflow
  - id: stated-driver
    trust: prose
    literals: driver
    pattern: '(?i)\bdriver(?: version)?[*: =]{1,5}(?<driver>[2-9]\d\d\.\d{2,3}(?:\.\d+)?)'
    source: the issue forms of tensorflow/tensorflow
  - id: stated-cuda-and-cudnn
    trust: prose
    literals: cuda/cudnn
    pattern: '(?i)cuda/cudnn(?: version)?[*: ]+v?(?<cuda>\d{1,2}\.\d(?:\.\d+)?)(?: ?[/,] ?v?(?<cudnn>\d\.\d+(?:\.\d+)?))?'
    source: the issue forms of tensorflow/tensorflow
  # "CUDA Version: 12.4" is left out: that is nvidia-smi's ceiling, not a toolkit.
  - id: stated-cuda
    trust: prose
    literals: cuda
    pattern: '(?i)(?<![\w/\\.+-])(?<!with )cuda(?: toolkit)?[*: ]{0,4}v?(?<cuda>\d{1,2}\.\d(?:\.\d+)?)(?![\d.]*\+)'
    source: the issue forms of tensorflow/tensorflow
  - id: built-with-cuda
    trust: prose
    literals: with cuda
    pattern: '(?i)(?<!built )(?<!compiled )\bwith cuda ?v?(?<cuda>\d{1,2}\.\d(?:\.\d+)?)'
    source: the issue forms of tensorflow/serving
  - id: stated-cudnn
    trust: prose
    literals: cudnn
    pattern: '(?i)(?<![\w/\\.-])cudnn(?: version)?[*: ]{0,4}v?(?<cudnn>[5-9]\.\d+(?:\.\d+)?)'
    source: the issue forms of tensorflow/tensorflow
  - id: stated-tensorrt
    trust: prose
    literals: tensorrt
    pattern: '(?i)(?<![\w/\\.-])tensorrt(?: version)?[*: ]{0,4}v?(?<tensorrt>\d{1,2}\.\d+(?:\.\d+){0,2})'
    source: the issue forms of tensorflow/serving
  - id: stated-package
    trust: prose
    literals: [tensorflow, torch, jax, onnxruntime, protobuf, numpy]
    pattern: |-
      (?xi) (?<![\w/\\.-]) (?<package>tensorflow(?:-gpu|-cpu)?|(?:py)?torch|jax(?:lib)?|onnxruntime(?:-gpu)?|protobuf|numpy)
            (?:\ version)? (?:\ \([^)]{0,40}\))? (?:==|[*:\ ]{1,40}) v? (?<version>\d+\.\d+(?:\.\d+)?(?:\+\w+)?)
    source: the issue forms of tensorflow/tensorflow; the output of pip list
  - id: stated-installer
    trust: prose
    literals: installed
    pattern: '(?i)\binstalled (?:from|via|with|using)(?: \([^)]*\))?[*: ]+(?:ana)?(?<installer>conda|pip)\b'
    source: the issue forms of tensorflow/tensorflow
  - id: stated-gpu
    trust: prose
    literals: [gtx, rtx, tesla, quadro, titan, nvidia]
    pattern: |-
      (?xi) \b(?<gpu> (?:quadro\ )?[gr]tx\ ?a?\d{3,4}(?:\ ?(?:ti|super|ada|s)\b)* | titan\ (?:rtx|xp|x|v)\b
                    | (?:tesla|quadro|nvidia)\ (?:g[bh]|[abhklmptv])\d{1,4}[a-z]?\b )
    source: the issue forms of tensorflow/tensorflow

  # Paths tell a little, and anything stated outranks them.
  - {id: windows-path, trust: hint, literals: ':\', pattern: '\b[A-Za-z]:\\\w', set: os=windows, source: Python's tracebacks}
  - {id: shared-object, trust: hint, literals: .so, pattern: '\blib\w+\.so\b', set: os=linux, source: glibc's loader}
  - {id: python-path, trust: hint, literals: /python, pattern: '/lib/python(?<python>[23]\.\d+)/', source: Python's tracebacks}
  - id: package-named
    trust: hint
    literals: [tensorflow, site-packages]
    pattern: '\b(?<package>tensorflow-gpu)\b|site-packages[/\\](?<package>tensorflow|torch|jaxlib|onnxruntime)[/\\]'
    source: Python's tracebacks
  - {id: conda-command, trust: hint, literals: conda, pattern: '\b(?<installer>conda) (?:create|install)\b', source: conda's usage}

  - id: missing-library
    kind: missing-library
    literals: cannot open shared object file
    # TensorFlow also tries libraries that it can do without.
    pattern: |-
      (?x) Could\ not\ (?:load|dlopen)\ (?:dynamic\ )?library\ '(?:libnvinfer|libcupti)\N* (*SKIP)(*FAIL)
         | (?<library>\blib[\w+-]+\.so[.\d]*):\ cannot\ open\ shared\ object\ file
    source: "glibc 2.36: the text of dlerror()"
  # A line that is only a path, as find and ls print it, or that ends a line of ls -l or ldconfig -p.
  - id: listed-library
    kind: listed-file
    literals: .so
    pattern: '^(?:[>\s]*|[>\s]*[-l][-rwx]{9}\N* )(?<path>/[^\s:]+/lib[\w+-]+\.so[.\d]*)(?: -> \S+)?\s*$'
    source: the output of ls and find
  - id: xla-libdevice
    kind: missing-tool
    literals: libdevice
    pattern: "Can't find (?<tool>libdevice) directory|(?<tool>libdevice) not found at"
    source: the output of JAX 0.6.0 and 0.12.1 without libdevice
  - id: not-built-with-cuda
    kind: cpu-build
    literals: is_built_with_cuda
    pattern: '(?i)is_built_with_cuda(?:\(\))?\W{0,20}(?:(?:returns?|returned|is|gives|prints)\W{1,4})?False'
    set: package=tensorflow
    source: "tensorflow 2.17.1: tf.test.is_built_with_cuda"
  - id: torch-without-cuda
    kind: cpu-build
    literals: not compiled with cuda
    pattern: Torch not compiled with CUDA enabled
    set: package=torch
    source: "torch 2.4.1: torch/cuda/__init__.py"

  # Any failure. If no rule explains it, the verdict is `unknown`, whatever harmless lines there are.
  - id: failure
    kind: failure
    literals: [error, exception, fatal, failed, core dumped]
    pattern: '\w(?:Error|Exception): |\b(?:error|ERROR|fatal|FATAL|FAILED):|CMake Error|core dumped'
    source: the output of Python 3.11, GCC 12, CMake 3.25 and bash

  # The next message is one that the writer has got past.
  - id: worked-around
    kind: worked-around
    literals: [got past, fixed, solved, worked around, got rid]
    pattern: '(?i)\bI (?:had |have |already )*(?:got past|got rid of|fixed|(?:re)?solved|worked around) (?:th|it|an? )'
    source: unverified

  # Context: `set` names a condition that later entries can ask for in `when`.
  - {id: cmake-finished, kind: context, literals: configuring done, pattern: '-- Configuring done', set: cmake_finished=, source: CMake 3.25}
  - {id: caffe2-project, kind: context, literals: [caffe2, pytorch], pattern: '(?i)caffe2|pytorch', set: caffe2=, source: "facebookarchive/caffe2:CMakeLists.txt"}
  - {id: tensorflow-source, kind: context, literals: tensorflow/, pattern: '\btensorflow/[\w/]+\.(?:cc|h):\d', set: tensorflow_source=, source: the output of GCC 12}
  - id: tensorflow-holds-protobuf
    kind: context
    literals: tensorflow
    pattern: '(?i)tensorflow(?:-gpu)?(?: version)?(?: \([^)]*\))?[*:= ]+(?<tensorflow_version>2\.(?:9|10|11)(?:\.\d+)?)\b'
    set: holds_old_protobuf=
    source: the metadata of tensorflow 2.9.1 and 2.10.1; 2.11 is unverified

  - id: protobuf-builder
    kind: symptom
    rule: protobuf-code-newer-than-runtime
    literals: builder
    pattern: "cannot import name '?builder'? from '?google.protobuf.internal"
    source: tensorflow 2.17.1 with protobuf 3.19
  - id: caffe2-engine
    kind: symptom
    rule: caffe2-engine-fallback
    literals: is not available for operator
    pattern: '(?i)engine (?<engine>\w+) is not available for operator (?<operator>\w+)'
    source: "facebookarchive/caffe2:caffe2/core/operator.cc"
  - id: cmake-bundled-dependency
    kind: symptom
    rule: cmake-uses-bundled-copy
    when: [cmake_finished, caffe2]
    literals: [could not find, did not find system]
    pattern: '(?:Could NOT find|Did not find system) (?<dependency>NCCL|Gloo|CUB|pybind11|Eigen)'
    source: "facebookarchive/caffe2:cmake/Dependencies.cmake and cmake/External/nccl.cmake"
  - id: tensorrt-pure-virtual
    kind: symptom
    rule: tensorrt-newer-than-source
    literals: 'nvinfer1::'
    pattern: 'note: +\W{0,3}virtual [^(]*nvinfer1::(?<class>I\w+)::(?<api>\w+)\('
    source: the output of GCC 12 for a class with a pure virtual function left undefined

# The release in which a name entered an API, and the first TensorFlow that compiles against that release.
api_changes:
  - {id: tensorrt-5.0, since: "5.0", names: [getDynamicRange], first_supported_by: "1.13",
     source: "tensorflow/serving:tensorflow_serving/tools/docker/Dockerfile.devel-gpu at 1.13.0"}
  - {id: tensorrt-5.1, since: "5.1", first_supported_by: "1.14",
     names: [dynamicRangeIsSet, resetDynamicRange, getDynamicRangeMin, getDynamicRangeMax],
     source: "NVIDIA/TensorRT:include/NvInfer.h at v5.1.5"}
  - {id: tensorrt-6.0, since: "6.0", names: [setAllowedFormats, getAllowedFormats, isShapeTensor, isExecutionTensor],
     source: "NVIDIA/TensorRT:include/NvInfer.h at v6.0.1"}
