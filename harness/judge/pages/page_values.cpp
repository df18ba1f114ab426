#include "harness/judge/pages/page_values.hpp"

#include <fmt/format.h>

#include <cmath>
#include <kainjow/mustache.hpp>

#include "common/file_tree.hpp"
#include "common/files.hpp"
#include "common/html.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

std::string start_of(const std::string& text) {
  constexpr std::size_t most = Example::most_shown_bytes;
  return visible_text(replace_all(text.substr(0, most), "\r\n", "\n")) +
         (text.size() > most ? "\n(and more)" : "");
}

std::string measured_figure(const Example& example) {
  if (example.judgement.verdict == Verdict::time_limit)
    return fmt::format(
        "It had used {} of CPU time when it ended or was stopped. The limit is {:g} s.",
        format_time(example.usage), example.time_limit.count());
  // Past the limit, the reason has both figures. A runtime may give up before that.
  if (example.judgement.verdict == Verdict::memory_limit &&
      example.usage.peak_memory <= example.memory_limit)
    return fmt::format("It had used {} of memory by then. The limit is {:g} MiB.",
                       format_memory(example.usage), in_mebibytes(example.memory_limit));
  return "";
}

namespace mustache = kainjow::mustache;

mustache::data template_data(const Json& json) {
  if (json.is_primitive()) {
    const std::string text = json.is_string() ? json.get<std::string>() : json.dump();
    const bool is_false = json.is_null() || json == false || text.empty();
    return is_false ? mustache::data(false) : mustache::data(text);
  }
  mustache::data data(json.is_array() ? mustache::data::type::list : mustache::data::type::object);
  for (const auto& [key, value] : json.items()) {
    json.is_array() ? data.push_back(template_data(value)) : data.set(key, template_data(value));
  }
  return data;
}

}  // namespace

std::string visible_text(const std::string& text) {
  if (!trimmed(text).empty()) return text;
  const auto lines = std::ranges::count(text, '\n');
  return text.empty() ? "(nothing)"
         : lines == 0 ? "(only blanks)"
                      : concat("(only ", counted(lines, "blank line"), ')');
}

Json verdict_values(Verdict verdict) {
  const bool is_accepted = verdict == Verdict::accepted;
  const char* const failure_style = verdict == Verdict::jury_error ? "jury" : "fail";
  return {{"code", code_of(verdict)},
          {"letter", is_accepted ? "✓" : code_of(verdict).substr(0, 1)},
          {"verdict", name_of(verdict)},
          {"style", is_accepted ? "pass" : failure_style}};
}

Json outcome_values(const Entrant& row) {
  Json json = verdict_values(row.submission.judgement().verdict);
  if (row.submission.path.empty() && !row.submission.met_jury_error())
    json["verdict"] = "no program";
  if (row.is_only_overridden())
    json.update({{"code", "–"}, {"verdict", row.submission.judgement().reason}, {"style", "skip"}});
  const auto mark = row.mark();
  json.update({{"score", mark ? format_points(*mark) : "–"},
               {"most", format_most(row.submission.score.most)}});
  return json;
}

Json picture_values(const std::optional<Picture>& picture) {
  if (!picture) return nullptr;
  return {{"svg", picture->svg},
          {"expected", picture->expected},
          {"actual", picture->actual},
          {"caption", picture->caption},
          {"draws_expected", picture->draws_expected},
          {"draws_actual", picture->draws_actual},
          {"earlier_cases", picture->earlier_cases},
          {"case_input", picture->input},
          {"case_file", base64(picture->input)}};
}

std::string format_most(double points) {
  return std::isfinite(points) ? format_points(points) : "";
}

std::string marking_rule(const TestSet& set) {
  if (set.groups.empty())
    return concat("The ", counted(set.tests.size(), "test"), " share 100 points equally.");
  if (set.is_plain())
    return "A group's points are given only if all its tests pass, and the mark is their sum.";
  return "Each group's points, and the mark, follow from the tests by the problem's own rules.";
}

Json example_values(const Example& example, bool as_download) {
  const FailedRun& run = example.run;
  const bool is_small = run.input.size() <= Example::most_shown_bytes;
  const bool has_files = is_small || as_download;
  Json json = verdict_values(example.judgement.verdict);
  json.update({{"reason", example.judgement.reason},
               {"figure", measured_figure(example)},
               {"details", example.judgement.details},
               {"hints", example.hints},
               {"picture", picture_values(example.picture)},
               {"is_small", is_small},
               {"input", is_small ? run.input : ""},
               {"bytes", with_commas(run.input.size())},
               {"input_file", has_files ? base64(run.input) : ""},
               {"answer_file", has_files && run.dialogue.empty() ? base64(run.answer) : ""},
               {"command", example.command},
               {"input_name", example.input_file},
               {"dialogue", run.dialogue},
               {"answer", start_of(run.answer)},
               {"output", start_of(run.output)}});
  return json;
}

std::string fill_page(const std::string& file, const Json& values) {
  const std::filesystem::path folder = installation::data_folder() / "pages";
  mustache::data data = template_data(values);
  for (const std::filesystem::path& part : visible_entries(folder))
    data.set(part.filename(), mustache::partial([text = read_file(part)] { return text; }));
  mustache::mustache page(read_file(folder / file));
  page.set_custom_escape(html_escaped);
  std::string html = page.render(data);
  if (!page.is_valid()) throw std::runtime_error(concat(file, ": ", page.error_message()));
  return html;
}

}  // namespace maze::harness
