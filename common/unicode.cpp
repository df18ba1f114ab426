#include "common/unicode.hpp"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/stringoptions.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "common/lines.hpp"

namespace maze {
namespace {

/// Null if there is no byte order mark.
const char* marked_encoding(std::string_view bytes, std::int32_t& mark_length) {
  UErrorCode status = U_ZERO_ERROR;
  const std::string_view head = bytes.substr(0, 4);
  // UTF-7's mark is plain ASCII, with which an input may well start.
  if (head.starts_with('+')) return nullptr;
  return ucnv_detectUnicodeSignature(head.data(), static_cast<std::int32_t>(head.size()),
                                     &mark_length, &status);
}

struct Character {
  std::string_view bytes;
  UChar32 code = 0;  // U+FFFD if the bytes are not UTF-8.

  [[nodiscard]] bool is_in(std::uint32_t categories) const {
    return (U_GET_GC_MASK(code) & categories) != 0;
  }
};

/// Removes the first character from `text`, which must not be empty.
Character take_character(std::string_view& text) {
  Character first;
  std::size_t length = 0;
  U8_NEXT_OR_FFFD(text, length, text.size(), first.code);  // NOLINT: the macro is ICU's.
  first.bytes = text.substr(0, length);
  text.remove_prefix(length);
  return first;
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& unmarked) {
  std::int32_t mark_length = 0;
  const char* const encoding = marked_encoding(bytes, mark_length);
  bytes.remove_prefix(mark_length);
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                            encoding != nullptr ? encoding : unmarked.c_str())
      .toUTF8String(text);
}

std::string encode_like(std::string_view marked, std::string_view text) {
  std::int32_t mark_length = 0;
  const char* const encoding = marked_encoding(marked, mark_length);
  const auto units = icu::UnicodeString::fromUTF8(text);
  std::string bytes(units.extract(0, units.length(), nullptr, 0, encoding), '\0');
  units.extract(0, units.length(), bytes.data(), bytes.size(), encoding);
  return bytes.insert(0, marked.substr(0, mark_length));
}

bool is_known_encoding(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::LocalUConverterPointer(ucnv_open(name.c_str(), &status)) != nullptr;
}

std::string decode_name(const std::string& bytes, const std::string& encoding) {
  return decode_text(bytes) == bytes ? bytes : decode_text(bytes, encoding);
}

std::string folded(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* const folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  const icu::Normalizer2* const decomposer = icu::Normalizer2::getNFDInstance(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error("ICU lacks its tables for normalization");
  std::string decomposed;
  decomposer->normalize(folder->normalize(icu::UnicodeString::fromUTF8(text), status), status)
      .toUTF8String(decomposed);
  std::string letters;
  for (std::string_view rest = decomposed; !rest.empty();) {
    const Character next = take_character(rest);
    if (!next.is_in(U_GC_M_MASK)) letters += next.bytes;
  }
  return letters;
}

std::optional<std::string> language_code(const std::string& english_name) {
  for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
    icu::UnicodeString name;
    icu::Locale(*code).getDisplayLanguage(icu::Locale::getEnglish(), name);
    if (name.caseCompare(icu::UnicodeString::fromUTF8(english_name), U_FOLD_CASE_DEFAULT) == 0)
      return *code;
  }
  return std::nullopt;
}

bool has_byte_order_mark(std::string_view bytes) {
  std::int32_t mark_length = 0;
  return !bytes.empty() && marked_encoding(bytes, mark_length) != nullptr;
}

std::string normalize_text(std::string bytes) {
  if (has_byte_order_mark(bytes)) bytes = decode_text(bytes);
  if (bytes.find('\0') != std::string::npos) return bytes;
  if (bytes.ends_with('\x1A')) bytes.pop_back();
  std::size_t kept = std::min(bytes.find('\r'), bytes.size());
  for (std::size_t at = kept; at < bytes.size(); ++at) {
    if (bytes[at] == '\r' && bytes[at + 1] == '\n') continue;
    bytes[kept++] = bytes[at] == '\r' ? '\n' : bytes[at];
  }
  bytes.resize(kept);
  return bytes;
}

std::string with_plain_blanks(std::string_view text) {
  // The last is the no-break space of Windows-1252. Only whole characters are compared with it.
  constexpr std::array blanks = {"\t", "\v", "\f", "\u00A0", "\u2007", "\u202F", "\xA0"};
  std::string plain;
  while (!text.empty()) {
    const std::string_view next = take_character(text).bytes;
    plain += has_item(blanks, next) ? " " : next;
  }
  return plain;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character next = take_character(text);
    if (next.is_in(U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CC_MASK | U_GC_CF_MASK)) continue;
    const int kind = u_getIntPropertyValue(next.code, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

}  // namespace maze
