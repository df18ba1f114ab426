// What a reader should know about a result. The engine returns notes, and only commands print them.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace maze {

struct Note {
  enum class Kind { note, warning, skipped };

  std::string text;  // A sentence without its capital letter and full stop.
  Kind kind = Kind::note;
};

using Notes = std::vector<Note>;

inline Note warning(std::string text) {
  return {std::move(text), Note::Kind::warning};
}

/// Of all the notes, or of those of one `kind`.
inline std::vector<std::string> texts_of(const Notes& notes, std::optional<Note::Kind> kind = {}) {
  std::vector<std::string> texts;
  for (const Note& note : notes) {
    if (note.kind == kind.value_or(note.kind)) texts.push_back(note.text);
  }
  return texts;
}

}  // namespace maze
