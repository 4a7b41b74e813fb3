# Stage 3: LoRA and the pointer learn to act.
start: build/large/align
data: [build/episodes/*.jsonl, build/episodes/miniwob-*.jsonl, build/episodes/widgets-*.jsonl]
out: build/large/policy
epochs: 3
batch_size: 64
micro_batch_size: 16
learning_rate: 6.0e-4
lora_learning_rate: 3.0e-4
held_out: 0.005
save_every: 500
