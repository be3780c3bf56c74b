#pragma once

#include <optional>

#include "base/json/json_fields.h"
#include "base/setting.h"

namespace odori {

// Each takes a FieldReader, or a FieldWriter and a value that may be const.

void describe_value(auto& fields, const char* key, Toggle /*kind*/, auto& value) { fields.flag(key, value); }

void describe_value(auto& fields, const char* key, const NumberRange& kind, auto& value) {
  fields.number(key, value, static_cast<float>(kind.least), static_cast<float>(kind.most));
}

void describe_value(auto& fields, const char* key, Rgb /*kind*/, auto& value) {
  fields.numbers(key, value, 0, 1);
}

void describe_value(auto& fields, const char* key, ColourOrNone /*kind*/, auto& value) {
  fields.numbers(key, value, 0, 1);
}

void describe_value(auto& fields, const char* key, const OneOf& kind, auto& value) {
  fields.word(key, value, kind.words);
}

void describe_value(auto& fields, const char* key, PixelSize kind, auto& value) {
  fields.numbers(key, value, 1, static_cast<float>(kind.most));
}

// Reads or writes every setting in the table.
void describe_table(auto& fields, const auto& table, auto& group) {
  for_each_setting(table, group, [&](const auto& setting, auto& value) {
    if constexpr (requires { value.has_value(); }) {
      fields.if_set(setting.key, value,
                    [&](auto& held) { describe_value(fields, setting.key, setting.kind, held); });
    } else {
      describe_value(fields, setting.key, setting.kind, value);
    }
  });
}

}  // namespace odori
