# The built-in policy on a larger base, for one GPU: `python -m train.rebuild train/recipes/large --out my-policy`.
# Stage 1: the sentence encoder learns how people ask for controls.
model:
  encoder: {name: HuggingFaceTB/SmolVLM-500M-Instruct, layers: 6, crop_size: 128}
  projector: {kind: region, factor: 2, hidden: 1536}
  llm: {name: HuggingFaceTB/SmolVLM-500M-Instruct}  # all 32 layers; any causal LM may stand here
  lora_rank: 32
  pointer:
    sentence_encoder: {name: sentence-transformers/all-mpnet-base-v2}
    sentence_lora_rank: 32
    width: 384
    layers: 4
    shortlist: 48
data: [build/meanings.jsonl]
out: build/large/meanings
steps: 1000
batch_size: 128
lora_learning_rate: 4.0e-4
learn_logit_scale: false
held_out: 0.03
