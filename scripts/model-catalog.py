# /// script
# dependencies = ["genai-prices"]
# ///
"""Writes data/ from Pydantic's genai-prices. src/llm/model-catalog.ts describes the format."""

import json
import re
from datetime import UTC, datetime
from importlib.metadata import distribution
from pathlib import Path

from genai_prices import types
from genai_prices.data import providers

OUTPUT_DIRECTORY = Path(__file__).parent.parent / "data"
RATE_NAMES = {
    "input": "input_mtok",
    "output": "output_mtok",
    "cached": "cache_read_mtok",
    "cacheWrite": "cache_write_mtok",
    "cacheWriteHour": "cache_write_1h_mtok",
}


def escape_literal(text):
    return re.sub(r"[.*+?^${}()|\[\]\\]", r"\\\g<0>", text.lower())


def build_pattern(clause):
    """Returns a JavaScript regular expression that finds a match in the lowercase names that `clause` accepts."""
    match clause:
        case types.ClauseEquals():
            return f"^{escape_literal(clause.equals)}$"
        case types.ClauseStartsWith():
            return f"^{escape_literal(clause.starts_with)}"
        case types.ClauseEndsWith():
            return f"{escape_literal(clause.ends_with)}$"
        case types.ClauseContains():
            return escape_literal(clause.contains)
        case types.ClauseRegex():
            return clause.regex
        case types.ClauseOr():
            return "|".join(dict.fromkeys(map(build_pattern, clause.or_)))
        case types.ClauseAnd():
            return "^" + "".join(f"(?=.*(?:{build_pattern(part)}))" for part in clause.and_)
    raise TypeError(f"Unsupported match clause: {clause!r}")


def get_rates(prices, prompt_tokens):
    rates = {}
    for name, source_name in RATE_NAMES.items():
        rate = getattr(prices, source_name)
        if isinstance(rate, types.TieredPrices):
            rate = next((tier.price for tier in reversed(rate.tiers) if prompt_tokens > tier.start), rate.base)
        if rate is not None:
            rates[name] = int(rate) if rate == int(rate) else float(rate)
    return rates


def build_price(model):
    """Returns today's price, or None for a model that is not priced by input and output tokens."""
    # The peak rate, where rates depend on the time of day: runs stay comparable, and a budget is never undercharged.
    daily_prices = [model.get_prices(datetime.now(UTC).replace(hour=hour, minute=45)) for hour in range(24)]
    prices = max(daily_prices, key=lambda candidate: get_rates(candidate, 0).get("output", 0))
    if model.id.endswith(":free"):
        return {"input": 0, "output": 0}
    price = get_rates(prices, 0)
    if not {"input", "output"} <= price.keys():
        return None
    rates = [getattr(prices, source_name) for source_name in RATE_NAMES.values()]
    thresholds = {tier.start for rate in rates if isinstance(rate, types.TieredPrices) for tier in rate.tiers}
    if thresholds:
        price["tiers"] = [{"above": start, **get_rates(prices, start + 1)} for start in sorted(thresholds)]
    return price


def serialize(value):
    return json.dumps(value, separators=(",", ":"))


def serialize_provider(provider):
    """Writes one model per line, so that an update has a readable diff."""
    header = {"id": provider.id, "urlPattern": provider.api_pattern}
    if provider.model_match:
        header["modelPattern"] = build_pattern(provider.model_match)
    if provider.fallback_model_providers:
        header["fallbackIds"] = provider.fallback_model_providers
    rows = [
        serialize([build_pattern(model.match), price, model.context_window])
        for model in provider.models
        if (price := build_price(model))
    ]
    return serialize(header)[:-1] + ',"models":[\n' + ",\n".join(rows) + "\n]}"


package = distribution("genai-prices")
source = f"genai-prices {package.version}, by Pydantic. See model-catalog.LICENSE."
body = ",\n".join(map(serialize_provider, providers))
(OUTPUT_DIRECTORY / "model-catalog.json").write_text(f'{{"source":{serialize(source)},"providers":[\n{body}\n]}}\n')
(OUTPUT_DIRECTORY / "model-catalog.LICENSE").write_text(package.read_text("licenses/LICENSE"))
