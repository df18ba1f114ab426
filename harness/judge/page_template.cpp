#include "harness/judge/page_template.hpp"

#include "common/files.hpp"
#include "common/html.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

class Filler {
 public:
  std::string fill(std::string_view text, const Json& values) {
    scopes_.push_back(&values);
    std::string page;
    for (std::size_t open = 0; (open = text.find("{{")) != std::string_view::npos;) {
      const std::size_t close = text.find("}}", open);
      const std::string tag(text.substr(open + 2, close - open - 2));
      page += text.substr(0, open);
      text.remove_prefix(close + 2);
      if (tag[0] == '#' || tag[0] == '^') {
        const std::string ending = "{{/" + tag.substr(1) + "}}";
        const std::size_t end = text.find(ending);
        page += fill_section(text.substr(0, end), find(tag.substr(1)), tag[0] == '^');
        text.remove_prefix(end + ending.size());
      } else if (tag[0] == '>') {
        page += fill(file(tag.substr(1)), values);
      } else {
        const Json& value = find(tag.substr(tag[0] == '&' ? 1 : 0));
        const std::string plain = value.is_string() ? value.get<std::string>()
                                  : value.is_null() ? ""
                                                    : value.dump();
        page += tag[0] == '&' ? plain : html_escaped(plain);
      }
    }
    scopes_.pop_back();
    return page += text;
  }

  const std::string& file(const std::string& name) {
    if (!files_.contains(name))
      files_[name] = read_file(installation::data_folder() / "pages" / name);
    return files_[name];
  }

 private:
  [[nodiscard]] const Json& find(const std::string& name) const {
    static const Json nothing;
    const auto scope = std::find_if(scopes_.rbegin(), scopes_.rend(),
                                    [&name](const Json* each) { return each->contains(name); });
    return scope == scopes_.rend() ? nothing : (*scope)->at(name);
  }

  std::string fill_section(std::string_view text, const Json& value, bool if_empty) {
    const bool is_empty = value.empty() || value == false ||
                          (value.is_string() && value.get_ref<const std::string&>().empty());
    if (is_empty != if_empty) return "";
    if (!value.is_array() || is_empty) return fill(text, value);
    std::string page;
    for (const Json& item : value) page += fill(text, item);
    return page;
  }

  std::vector<const Json*> scopes_;
  std::map<std::string, std::string> files_;
};

}  // namespace

std::string fill_page(const std::string& file, const Json& values) {
  Filler filler;
  return filler.fill(filler.file(file), values);
}

}  // namespace maze::harness
