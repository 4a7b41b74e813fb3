# The built-in model, stage 3: LoRA and the pointer learn to act.
start: build/align
data: [build/episodes/*.jsonl, build/episodes/miniwob-*.jsonl]
out: build/policy
steps: 6000
batch_size: 16
learning_rate: 1.0e-3
lora_learning_rate: 5.0e-4
held_out: 0.012
save_every: 250
compile: true
