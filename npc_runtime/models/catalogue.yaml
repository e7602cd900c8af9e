# The models that `npc models` knows. Defaults are fetched in this order, so small ones come first.
# `size` is about what a model takes on disk once built. Sources are tried in order.
version: 1
models:
  - name: all-minilm-l6
    kind: embedding
    size: 91000000
    licence: Apache-2.0
    language: en
    default: true
    sources:
      - repo: Xenova/all-MiniLM-L6-v2
        revision: 751bff37182d3f1213fa05d7196b954e230abad9
        build: embedder
        files:
          - path: tokenizer.json
            size: 711661
            sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0
          - path: onnx/model.onnx
            size: 90387606
            sha256: 759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e

  - name: nli-minilm2
    kind: entailment
    size: 87000000
    licence: Apache-2.0
    language: en
    default: true
    sources:
      - repo: cross-encoder/nli-MiniLM2-L6-H768
        revision: b95119ce93d3e065de6214e38cd4a97b0f2f2c6d
        build: classifier
        files:
          - path: config.json
            size: 875
            sha256: 8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3
          - path: tokenizer.json
            size: 1356048
            sha256: 82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6
          - path: model.safetensors
            size: 328499560
            sha256: ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35

  - name: all-mpnet-base
    kind: matching
    size: 112000000
    licence: Apache-2.0
    language: en
    default: true
    sources:
      - repo: sentence-transformers/all-mpnet-base-v2
        revision: e8c3b32edf5434bc2275fc9bab85f82640a19130
        build: mpnet
        files:
          - path: config.json
            size: 571
            sha256: d46a3e04ded82bba22528424480697d394eeda6a27484e08c5bb2bdf5906cfa0
          - path: tokenizer.json
            size: 466021
            sha256: b8be2c30ba5dd723a6d5ee26d013da103d5408d92ddcb23747622f9e48f1d842
          - path: model.safetensors
            size: 437971872
            sha256: 78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658

  - name: en_US-john-medium
    kind: voice
    size: 64000000
    licence: MIT
    language: en
    default: true
    sources:
      - repo: rhasspy/piper-voices
        revision: 787e2bde51f316fdd6727dbe37b765f37c766413
        build: voice
        notices: [en/en_US/john/medium/MODEL_CARD]
        files:
          - path: en/en_US/john/medium/en_US-john-medium.onnx.json
            size: 4965
            sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
          - path: en/en_US/john/medium/en_US-john-medium.onnx
            size: 63531379
            sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988

  - name: en_US-norman-medium
    kind: voice
    size: 64000000
    licence: MIT
    language: en
    default: true
    sources:
      - repo: rhasspy/piper-voices
        revision: 787e2bde51f316fdd6727dbe37b765f37c766413
        build: voice
        notices: [en/en_US/norman/medium/MODEL_CARD]
        files:
          - path: en/en_US/norman/medium/en_US-norman-medium.onnx.json
            size: 4968
            sha256: 6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d
          - path: en/en_US/norman/medium/en_US-norman-medium.onnx
            size: 63531379
            sha256: b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71

  - name: en_US-bryce-medium
    kind: voice
    size: 64000000
    licence: MIT
    language: en
    default: true
    sources:
      - repo: rhasspy/piper-voices
        revision: 787e2bde51f316fdd6727dbe37b765f37c766413
        build: voice
        notices: [en/en_US/bryce/medium/MODEL_CARD]
        files:
          - path: en/en_US/bryce/medium/en_US-bryce-medium.onnx.json
            size: 4966
            sha256: 7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be
          - path: en/en_US/bryce/medium/en_US-bryce-medium.onnx
            size: 63531379
            sha256: dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1

  - name: en_US-kristin-medium
    kind: voice
    size: 64000000
    licence: MIT
    language: en
    default: true
    sources:
      - repo: rhasspy/piper-voices
        revision: 787e2bde51f316fdd6727dbe37b765f37c766413
        build: voice
        notices: [en/en_US/kristin/medium/MODEL_CARD]
        files:
          - path: en/en_US/kristin/medium/en_US-kristin-medium.onnx.json
            size: 4968
            sha256: 5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c
          - path: en/en_US/kristin/medium/en_US-kristin-medium.onnx
            size: 63531379
            sha256: 5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4

  - name: en_US-ljspeech-medium
    kind: voice
    size: 64000000
    licence: MIT
    language: en
    default: true
    sources:
      - repo: rhasspy/piper-voices
        revision: 787e2bde51f316fdd6727dbe37b765f37c766413
        build: voice
        notices: [en/en_US/ljspeech/medium/MODEL_CARD]
        files:
          - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
            size: 4972
            sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
          - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
            size: 63531379
            sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22

  - name: whisper-base
    kind: hearing
    size: 80000000
    licence: Apache-2.0
    default: true
    sources:
      - repo: openai/whisper-base
        revision: e37978b90ca9030d5170a5c07aadb050351a65bb
        build: whisper
        files:
          - path: generation_config.json
            size: 3807
            sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
          - path: preprocessor_config.json
            size: 184990
            sha256: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
          - path: config.json
            size: 1983
            sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
          - path: tokenizer.json
            size: 2480466
            sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
          - path: model.safetensors
            size: 290403936
            sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

  # The name is the folder's, so a new tuning needs a new name for machines to build it.
  - name: flan-t5-replies-1
    kind: reranking
    size: 345000000
    licence: Apache-2.0
    language: en
    default: true
    sources:
      - repo: google/flan-t5-large
        revision: 0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a
        build: t5
        files:
          - path: config.json
            size: 662
            sha256: bfa5beeb5a4630a97f043f071b9b5d858c842604cff5db874680f33b56090c8c
          - path: tokenizer.json
            size: 2424064
            sha256: fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a
          - path: model.safetensors
            size: 3132668804
            sha256: a9dd06ce490f139af36e9eb77dd3758b4fd07a08a73d5a1abe5ff2591e2d388e

  # Of the default chat models, a machine gets the first that suits it and passes the self-check.
  - name: qwen3-4b
    kind: chat
    size: 2500000000
    licence: Apache-2.0
    default: true
    needs: {cores_or_gpu: 8, memory_gb: 11, tokens_a_second: 10}
    sources:
      - repo: unsloth/Qwen3-4B-Instruct-2507-GGUF
        revision: a06e946bb6b655725eafa393f4a9745d460374c9
        build: gguf
        files:
          - path: Qwen3-4B-Instruct-2507-Q4_K_M.gguf
            size: 2497281120
            sha256: 3605803b982cb64aead44f6c1b2ae36e3acdb41d8e46c8a94c6533bc4c67e597

  - name: smollm2-1.7b
    kind: chat
    size: 1060000000
    licence: Apache-2.0
    language: en
    default: true
    sources:
      - repo: HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF
        revision: 2d4a76a30b4af41ecd395c35725ac11688d4cfe4
        build: gguf
        files:
          - path: smollm2-1.7b-instruct-q4_k_m.gguf
            size: 1055609536
            sha256: decd2598bc2c8ed08c19adc3c8fdd461ee19ed5708679d1c54ef54a5a30d4f33
      - repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
        revision: 31b70e2e869a7173562077fd711b654946d38674
        build: smollm
        files:
          - path: tokenizer_config.json
            size: 3764
            sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
          - path: config.json
            size: 908
            sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea
          - path: tokenizer.json
            size: 2104556
            sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
          - path: model.safetensors
            size: 3422777952
            sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8

  # Too weak to play with, and quick enough for tests.
  - name: smollm2-360m
    kind: chat
    size: 271000000
    licence: Apache-2.0
    language: en
    sources:
      - repo: HuggingFaceTB/SmolLM2-360M-Instruct
        revision: a10cc1512eabd3dde888204e902eca88bddb4951
        build: smollm
        files:
          - path: tokenizer_config.json
            size: 3764
            sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
          - path: config.json
            size: 846
            sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee
          - path: tokenizer.json
            size: 2104556
            sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
          - path: model.safetensors
            size: 723674912
            sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e

  - name: smollm2-135m
    kind: chat
    size: 106000000
    licence: Apache-2.0
    language: en
    sources:
      - repo: HuggingFaceTB/SmolLM2-135M-Instruct
        revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
        build: smollm
        files:
          - path: tokenizer_config.json
            size: 3764
            sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
          - path: config.json
            size: 861
            sha256: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a
          - path: tokenizer.json
            size: 2104556
            sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
          - path: model.safetensors
            size: 269060552
            sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
