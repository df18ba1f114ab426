// What a reader should know about a result. The engine returns notes, and only commands print them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/doubt.hpp"

namespace maze {

struct Note {
  enum class Kind { note, skipped };

  std::string text;  // A sentence without its capital letter and full stop.
  Kind kind = Kind::note;
  /// A doubt travels to the command as a note, and there joins the result's list of doubts.
  std::optional<Doubt> doubt = std::nullopt;
};

using Notes = std::vector<Note>;

inline Note doubt(Doubt::Kind kind, std::string cause, std::string remedy = "") {
  const Doubt raised{kind, std::move(cause), std::move(remedy)};
  return {raised.text(), Note::Kind::note, raised};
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
