"""Small random models in the published formats, for those that cannot be downloaded or would be slow."""

import contextlib
import json
import shutil

import torch
from tokenizers.pre_tokenizers import ByteLevel
from transformers import (
    AutoConfig,
    AutoModelForImageTextToText,
    Dinov2Config,
    Dinov2Model,
    Qwen2_5_VLConfig,
    Qwen2_5_VLForConditionalGeneration,
    Qwen2_5_VLProcessor,
    Qwen2Tokenizer,
    Qwen2VLImageProcessor,
    Qwen2VLVideoProcessor,
)

from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.tools.detectors import road_user_detector

SPECIAL = [f"<|{name}|>" for name in ("im_start", "im_end", "vision_start", "vision_end", "image_pad", "video_pad")]
TEMPLATE = (
    "{% for turn in messages %}<|im_start|>{{ turn.role }}\n"
    "{% if turn.content is string %}{{ turn.content }}{% else %}{% for part in turn.content %}"
    "{% if part.type == 'text' %}{{ part.text }}{% else %}<|vision_start|><|image_pad|><|vision_end|>{% endif %}"
    "{% endfor %}{% endif %}<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def tiny_qwen(folder, text=None, vision=None, words=""):
    """A token is a byte, or one of the `words`. `text` and `vision` change its sizes.

    As in the published files, it asks to sample and names an image processor that is gone.
    """
    torch.manual_seed(0)
    vocabulary = {token: number for number, token in enumerate([*sorted(ByteLevel.alphabet()), "<|endoftext|>"])}
    tokenizer = Qwen2Tokenizer(vocab=vocabulary, merges=[], eos_token="<|im_end|>", extra_special_tokens=SPECIAL)
    tokenizer = tokenizer.train_new_from_iterator([words], 2000, show_progress=False) if words else tokenizer
    _, end, vision_start, vision_end, image, video = tokenizer.convert_tokens_to_ids(SPECIAL)
    sizes = {"hidden_size": 32, "intermediate_size": 64}
    config = Qwen2_5_VLConfig(
        text_config={
            **sizes,
            "vocab_size": 288,
            "num_hidden_layers": 1,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
            "initializer_range": 0.3,
            "bos_token_id": None,
            "eos_token_id": end,
            "rope_parameters": {"rope_type": "default", "mrope_section": [2, 3, 3]},
            **(text or {}),
        },
        vision_config={**sizes, "depth": 1, "num_heads": 2, "out_hidden_size": 32, "initializer_range": 0.3}
        | (vision or {}),
        tie_word_embeddings=bool(text),
        image_token_id=image,
        video_token_id=video,
        vision_start_token_id=vision_start,
        vision_end_token_id=vision_end,
    )
    model = Qwen2_5_VLForConditionalGeneration(config)
    model.generation_config.update(do_sample=True, temperature=5.0, repetition_penalty=1.5)
    model.save_pretrained(folder)
    Qwen2_5_VLProcessor(Qwen2VLImageProcessor(), tokenizer, Qwen2VLVideoProcessor(), TEMPLATE).save_pretrained(folder)
    (folder / "processor_config.json").unlink()
    pictures = {"min_pixels": 3136, "max_pixels": 12845056, "processor_class": "Qwen2_5_VLProcessor"}
    pictures["image_processor_type"] = "Qwen2_5_VLImageProcessor"
    (folder / "preprocessor_config.json").write_text(json.dumps(pictures))
    return folder


def tiny_smol(folder, real):
    """With the real model's tokenizer and processor."""
    torch.manual_seed(0)
    shutil.copytree(real, folder, ignore=shutil.ignore_patterns("*.safetensors"), dirs_exist_ok=True)
    config = AutoConfig.from_pretrained(folder)
    sizes = {"hidden_size": 48, "intermediate_size": 80, "num_hidden_layers": 2, "initializer_range": 0.1}
    config.text_config.update({**sizes, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 16})
    config.vision_config.update({**sizes, "num_attention_heads": 3})
    AutoModelForImageTextToText.from_config(config, dtype=torch.float32).save_pretrained(folder)
    return folder


def tiny_open_clip(folder):
    from open_clip import CLIP
    from safetensors.torch import save_file

    vision = {"image_size": 32, "layers": 1, "width": 64, "patch_size": 16}
    text = {"context_length": 8, "vocab_size": 16, "width": 16, "heads": 1, "layers": 1}
    config = {"embed_dim": 12, "vision_cfg": vision, "text_cfg": text}
    (folder / "open_clip_config.json").write_text(json.dumps({"model_cfg": config}))
    save_file(CLIP(**config).state_dict(), folder / "open_clip_model.safetensors")
    return folder


def tiny_yolo(path):
    """It sees cars everywhere. Ultralytics is imported only once its telemetry is off."""
    with contextlib.suppress(InputError):
        path.write_bytes(b"")
        road_user_detector(str(path), load_profile().tools)
    from ultralytics.nn.tasks import DetectionModel

    backbone = [[-1, 1, "Conv", [8, 3, 2]]] * 6
    model = DetectionModel({"nc": 2, "backbone": backbone, "head": [[[5], 1, "Detect", ["nc"]]]}, verbose=False)
    model.names = {0: "kite", 1: "car"}
    model.model[-1].cv3[0][-1].bias.data = torch.tensor([-9.0, 9.0])
    torch.save({"model": model.half()}, path)
    return path


def tiny_dino(folder):
    torch.manual_seed(0)
    config = Dinov2Config(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, image_size=168)
    Dinov2Model(config).save_pretrained(folder)
    return folder
