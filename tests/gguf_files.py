"""Writes a SmolVLM checkpoint as the two GGUF files that llama.cpp serves."""

import json

import gguf
from safetensors.torch import load_file


def convert(folder, out):
    """The paths of the language model and of its image encoder."""
    config = json.loads((folder / "config.json").read_text())
    weights = load_file(folder / "model.safetensors")
    seen = {name: weights.pop(name) for name in list(weights) if "vision" in name or "connector" in name}
    return _language(folder, config["text_config"], weights, out / "llm.gguf"), _sight(
        config, seen, out / "eye.gguf"
    )


def _language(folder, config, weights, path):
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in added else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(ids["<|im_start|>"])
    writer.add_eos_token_id(ids["<end_of_utterance>"])
    writer.add_chat_template(json.loads((folder / "chat_template.json").read_text())["chat_template"])

    for name, weight in weights.items():
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbours, not the halves of a head
            weights[name] = (
                weight.unflatten(0, (-1, 2, config["head_dim"] // 2)).transpose(1, 2).flatten(0, 2)
            )
    weights = {name.replace("text_model.", ""): weight for name, weight in weights.items()}
    return _write(
        writer, path, weights, gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    )


def _sight(config, weights, path):
    vision, writer = config["vision_config"], gguf.GGUFWriter(path, "clip")
    layers = sum(name.endswith("q_proj.weight") for name in weights)
    writer.add_clip_has_vision_encoder(True)
    writer.add_clip_projector_type(gguf.VisionProjectorType.IDEFICS3)
    writer.add_vision_projection_dim(config["text_config"]["hidden_size"])
    writer.add_vision_projector_scale_factor(config["scale_factor"])
    writer.add_vision_image_size(vision["image_size"])
    writer.add_vision_preproc_image_size(vision["image_size"])  # as few tiles as it can
    writer.add_vision_patch_size(vision["patch_size"])
    writer.add_vision_embedding_length(vision["hidden_size"])
    writer.add_vision_feed_forward_length(4 * vision["hidden_size"])
    writer.add_vision_block_count(layers)
    writer.add_vision_head_count(vision["num_attention_heads"])
    writer.add_vision_attention_layernorm_eps(1e-6)
    writer.add_vision_use_gelu(True)
    writer.add_vision_image_mean([0.5] * 3)
    writer.add_vision_image_std([0.5] * 3)
    return _write(writer, path, weights, gguf.get_tensor_name_map(gguf.MODEL_ARCH.MMPROJ, layers))


def _write(writer, path, weights, names):
    small = gguf.GGMLQuantizationType.Q8_0
    for name, weight in weights.items():
        stored, values = names.get_name(name, (".weight", ".bias")), weight.float().numpy()
        if weight.ndim == 2 and "position" not in name:
            writer.add_tensor(stored, gguf.quantize(values, small), raw_dtype=small)
        else:
            writer.add_tensor(stored, values)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path
