# Stage 4: the experts correct the states that the policy's own mistakes lead to (DAgger).
start: build/large/policy
data: [build/large/corrections/*.jsonl, build/large/corrections/*.jsonl, build/episodes/*.jsonl]
out: build/large/corrected
epochs: 1
batch_size: 64
micro_batch_size: 16
learning_rate: 3.0e-4
lora_learning_rate: 1.5e-4
held_out: 0.005
save_every: 500
