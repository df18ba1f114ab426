#include "harness/input/language/parser.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "harness/input/language/expression_parser.hpp"
#include "harness/input/language/token_parser.hpp"

namespace maze::input {
namespace {

void attach_derived(Node& root, Names& names) {
  std::map<std::size_t, Node*> lists;
  for_each_node(root, [&](Node& node) {
    if (!node.has_slot()) return;
    if (node.is_list()) lists[node.slot] = &node;
    node.derived = std::move(names.derived[node.slot]);
    node.is_indexed = names.indexed_slots.erase(node.slot) > 0;
    if (node.is_indexed) lists.at(node.owner_slot)->indexed_slot = node.slot;
  });
}

/// Calls `visit` with each node that stands for a whole named token.
template <typename Visit>
void for_each_token(Node& node, const Visit& visit) {
  const bool is_token =
      node.is_choice_of_tokens() || node.is_text() || node.kind <= Kind::reference;
  if (is_token) return visit(node);
  for (Node& child : node.children) for_each_token(child, visit);
}

void connect_references(Description& description) {
  std::map<std::string, std::vector<Node*>> tokens;
  for_each_token(description.root, [&](Node& token) { tokens[token.name].push_back(&token); });
  for_each_node(description.root, [&](Node& node) {
    if (node.kind != Kind::reference) return;
    const std::vector<Node*>& sources = tokens[node.text];
    if (sources.empty())
      refuse(description.text, node.position, concat("no item is named ", node.text));
    node.source_set = sources.front()->token_set ? sources.front()->token_set.value_or(0)
                                                 : description.token_sets++;
    for (Node* const source : sources) {
      source->token_set = node.source_set;
      const bool is_number = node.source_kind != Kind::word;
      if (is_number &&
          (source->token_kind() != node.source_kind || source->places.most != node.places.most))
        refuse(description.text, node.position,
               concat("the items named ", node.text,
                      " are of different kinds; give each a name of its own"));
      if (!is_number && node.is_sorted && source->token_kind() != Kind::word && !source->is_text())
        refuse(description.text, node.position,
               concat("to be sorted, this must come after ", node.text));
    }
  });
}

/// `is_open_roll` says which token sets may hold a blank.
bool may_hold_blank(const Node& item, const std::vector<bool>& is_open_set) {
  bool may = false;
  for_each_node(item, [&](const Node& node) {
    may = may || (node.kind == Kind::literal && contains(node.text, " ")) ||
          (node.kind == Kind::reference && is_open_set[node.source_set]) ||
          std::find(node.letters.begin(), node.letters.end(), " ") != node.letters.end();
  });
  return may;
}

/// A line's requirements are read with it, since they may decide where its tokens end.
void mark_open_tokens(std::vector<Node>& nodes, const std::vector<bool>& is_open_set) {
  std::size_t first = 0;
  bool is_open = false;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Node& node = nodes[i];
    const bool is_item = node.is_choice_of_tokens() || node.is_text() || node.kind == Kind::array ||
                         node.kind <= Kind::literal;
    if (!is_item) {
      std::size_t end = i + 1;
      while (is_open && end < nodes.size() && nodes[end].kind == Kind::requirement) ++end;
      if (is_open) nodes[first].line_length = end - first;
      first = i + 1;
      is_open = false;
      continue;
    }
    const Node& next = nodes.at(i + 1);
    if (!next.is_joined && !may_hold_blank(node, is_open_set)) continue;
    is_open = true;
    for_each_node(node, [&next](Node& part) {
      part.follower = !next.is_joined ? " " : next.kind == Kind::literal ? next.text : "";
    });
  }
}

void find_open_tokens(Description& description) {
  std::vector<bool> is_open_set(description.token_sets);
  // A reference may take from another, so this goes on until it finds no more.
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for_each_token(description.root, [&](const Node& token) {
      if (token.token_set && !is_open_set[*token.token_set] && may_hold_blank(token, is_open_set))
        is_open_set[*token.token_set] = has_changed = true;
    });
  }
  for_each_node(description.root, [&](Node& node) {
    if (node.kind == Kind::sequence) mark_open_tokens(node.children, is_open_set);
  });
}

void renumber_slots(Description& description, std::size_t old_count) {
  std::vector<std::size_t> slots(old_count + 1);
  description.slots = description.token_sets;
  for_each_node(description.root, [&](const Node& node) {
    if (node.has_slot()) slots[node.slot] = description.slots++;
    if (node.is_list() || node.quantifier == Quantifier::every_index)
      slots[node.index_slot] = description.slots++;
  });
  for_each_node(description.root, [&slots](Node& node) {
    for (std::size_t* const slot : {&node.slot, &node.index_slot, &node.owner_slot})
      *slot = slots[*slot];
    for (std::size_t& end : node.ends) end = slots[end];
    if (node.indexed_slot) node.indexed_slot = slots[*node.indexed_slot];
    for (Expression* const expression : {&node.least, &node.most, &node.vertices}) {
      for_each_part(*expression, [&slots](Expression& part) {
        if (part.operation == Operation::variable || part.operation == Operation::element)
          part.slot = slots[part.slot];
      });
    }
  });
}

/// Every name could be summed, but adding up those that no expression uses would slow each token.
void keep_used_totals(Description& description) {
  std::map<std::size_t, std::size_t> used;
  for_each_node(description.root, [&used](Node& node) {
    for (Expression* const expression : {&node.least, &node.most, &node.vertices}) {
      for_each_part(*expression, [&used](Expression& part) {
        if (part.operation == Operation::total)
          part.slot = used.emplace(part.slot, used.size()).first->second;
      });
    }
  });
  for_each_node(description.root, [&used](Node& node) {
    const auto kept = node.total ? used.find(*node.total) : used.end();
    node.total = kept != used.end() ? std::optional(kept->second) : std::nullopt;
  });
  description.totals = used.size();
}

/// Gives each item what the lines after it turned out to need: derived numbers, the sources of
/// references, tokens that do not end at a blank, and the final order of the slots.
void link(Description& description, Names names) {
  attach_derived(description.root, names);
  connect_references(description);
  find_open_tokens(description);
  renumber_slots(description, names.slot_count);
  keep_used_totals(description);
}

bool is_same(const Expression& a, const Expression& b) {
  return a.operation == b.operation && a.constant == b.constant && a.slot == b.slot &&
         std::equal(a.operands.begin(), a.operands.end(), b.operands.begin(), b.operands.end(),
                    is_same);
}

class Parser {
 public:
  Parser(std::string_view text, const std::string& narrowing)
      : scanner_(text), tokens_(scanner_, names_, narrowing) {}

  void parse(Description& description) {
    description.root = statements();
    if (scanner_.peek() != '\0') scanner_.fail("this closes no block");
    if (description.root.children.empty()) scanner_.fail("the description is empty");
    tokens_.require_all_narrowed();
    link(description, std::move(names_));
  }

 private:
  Node start(Kind kind) { return {kind, scanner_.position()}; }

  bool at_line_end() {
    return contains(std::string_view("\n;}\0", 4), std::string(1, scanner_.peek()));
  }

  void skip_line_ends() {
    while (scanner_.take("\n") || scanner_.take(";")) {
    }
  }

  Node statements() {
    Node sequence = start(Kind::sequence);
    for (skip_line_ends(); !at_line_end(); skip_line_ends()) {
      statement(sequence.children);
      if (!at_line_end())
        scanner_.fail(
            "the language has no such rule here; expected a comma, ~, or the end of the line");
    }
    return sequence;
  }

  /// The names of a block are unknown after it.
  Node block(const Node* list = nullptr) {
    while (scanner_.take("\n")) {
    }
    const std::size_t opening = scanner_.position();
    scanner_.expect("{");
    if (names_.scope.blocks.size() == deepest_nesting)
      scanner_.fail_at(opening, concat("blocks may be nested at most ", deepest_nesting, " deep"));
    const Scope outer = names_.scope;
    names_.scope.blocks.push_back(opening);
    if (list != nullptr) {
      names_.scope.index_slot = list->index_slot;
      names_.scope.list = list;
    }
    Node sequence = statements();
    if (!scanner_.take("}")) scanner_.fail_at(opening, "this is never closed");
    names_.scope = outer;
    return sequence;
  }

  void statement(std::vector<Node>& nodes) {
    const std::size_t position = scanner_.position();
    std::string keyword = scanner_.take_name();
    if (scanner_.peek() == ':' || scanner_.peek() == '[') keyword.clear();
    if (keyword == "require") return nodes.push_back(parse_requirement(scanner_, names_));
    const bool opens_block = keyword == "repeat" || keyword == "either" || keyword == "tree" ||
                             keyword == "graph" || keyword == "grid";
    if (opens_block && graph_ != nullptr) scanner_.fail_at(position, "an edge is one line");
    if (keyword == "repeat") return nodes.push_back(repeat(position));
    if (keyword == "either") return nodes.push_back(choice(position));
    if (keyword == "grid") return nodes.push_back(grid(position));
    if (opens_block) return nodes.push_back(graph(position, keyword == "tree"));
    scanner_.go_back_to(position);
    line(nodes);
  }

  void line(std::vector<Node>& nodes) {
    const std::size_t first = nodes.size();
    bool is_joined = false;
    bool is_joined_to_array = false;
    do {
      nodes.push_back(item());
      nodes.back().is_joined = is_joined;
      if (is_joined && is_joined_to_array && nodes.back().kind != Kind::literal)
        scanner_.fail_at(
            nodes.back().position,
            "this would come once, after the whole array. For one element on each line, write "
            "repeat n { t: [A-G] ~ o: 1..9 }; for one line, make each a word, as in t[n]: "
            "[A-G1-9]{2}");
      is_joined_to_array = (is_joined && is_joined_to_array) || nodes.back().kind == Kind::array;
      is_joined = scanner_.take("~");
      if (nodes.back().kind != Kind::repeat) continue;
      if (nodes.size() > first + 1 || is_joined || !at_line_end() || graph_ != nullptr)
        scanner_.fail_at(nodes.back().position,
                         "a matrix has lines of its own; put a ; on each side");
      return;
    } while (is_joined || scanner_.take(","));
    nodes.push_back(start(Kind::line_end));
  }

  Node repeat(std::size_t position) {
    Node list = names_.start_list(Kind::repeat, position);
    parse_length(scanner_, names_, list);
    const bool is_distinct = scanner_.take("distinct");
    Node& row = list.children.emplace_back(block(&list));
    row.is_distinct = is_distinct;
    row.owner_slot = list.slot;
    return list;
  }

  Node choice(std::size_t position) {
    Node node{Kind::choice, position};
    std::size_t after_block = 0;
    do {
      node.children.push_back(block());
      after_block = scanner_.position();
      while (scanner_.take("\n")) {
      }
    } while (scanner_.take("or"));
    scanner_.go_back_to(after_block);
    return node;
  }

  Node grid(std::size_t position) {
    Node rows = names_.start_list(Kind::grid, position);
    Node row = names_.start_list(Kind::word, position);
    rows.name = "the grid";
    row.name = "a row";
    parse_length(scanner_, names_, rows, false);
    parse_length(scanner_, names_, row, false);
    row.letters = scanner_.take_class();
    if (scanner_.take("once")) read_quotas(row);
    rows.children.push_back({Kind::sequence, position, "", "", {row, start(Kind::line_end)}});
    return rows;
  }

  void read_quotas(Node& row) {
    const std::size_t opening = scanner_.position();
    const std::string quoted = scanner_.take_quoted();
    for (std::string_view rest = quoted; !rest.empty();) {
      const std::string letter(first_letter(rest));
      rest.remove_prefix(letter.size());
      const auto known = std::find(row.letters.begin(), row.letters.end(), letter);
      if (const auto place = known - row.letters.begin() - row.common_letters();
          known != row.letters.end() && place >= 0) {
        ++row.quotas[place];
        continue;
      }
      if (known != row.letters.end()) row.letters.erase(known);
      row.letters.push_back(letter);
      row.quotas.push_back(1);
    }
    if (row.common_letters() == 0)
      scanner_.fail_at(opening, "no letter is left for the other cells");
  }

  void read_graph_words(Node& edges, bool is_tree) {
    GraphRules& rules = edges.rules;
    const std::map<std::string, bool*> flags = {{"simple", &rules.is_simple},
                                                {"connected", &rules.is_connected},
                                                {"directed", &rules.is_directed},
                                                {"acyclic", &rules.is_acyclic}};
    while (scanner_.peek() != '{' && scanner_.peek() != '\n') {
      const std::size_t word = scanner_.position();
      if (scanner_.take("from")) {
        edges.first_vertex = scanner_.take("0") ? 0 : 1;
        if (edges.first_vertex == 1 && !scanner_.take("1"))
          scanner_.fail("vertices are numbered from 0 or from 1");
        continue;
      }
      const auto flag = flags.find(scanner_.take_name());
      if (flag == flags.end() || is_tree)
        scanner_.fail_at(
            word, is_tree ? "expected 'from 0' or '{'"
                          : "expected 'from 0', simple, connected, directed, acyclic or '{'");
      *flag->second = true;
    }
  }

  Node graph(std::size_t position, bool is_tree) {
    Node edges = names_.start_list(Kind::graph, position);
    edges.name = is_tree ? "the tree" : "the graph";
    edges.vertices = parse_count(scanner_, names_);
    if (is_tree) {
      edges.least = edges.most = combine(Operation::subtract, edges.vertices, constant_of(1));
      edges.rules = {true, true, false, true};
    } else {
      parse_length(scanner_, names_, edges, false);
    }
    read_graph_words(edges, is_tree);
    graph_ = &edges;
    ends_found_ = 0;
    Node edge = block(&edges);
    graph_ = nullptr;
    const auto ends_a_line = [](const Node& node) { return node.kind == Kind::line_end; };
    if (ends_found_ != 2 ||
        std::count_if(edge.children.begin(), edge.children.end(), ends_a_line) != 1)
      scanner_.fail_at(edge.position, "an edge is one line with two bare names, such as { u, v }");
    edges.children.push_back(std::move(edge));
    return edges;
  }

  Node item() {
    const std::size_t position = scanner_.position();
    if (scanner_.peek() == '"') return {Kind::literal, position, "", scanner_.take_quoted()};
    const std::string name = scanner_.take_name();
    if (name.empty()) scanner_.fail("expected an item, such as 'n: 1..100'");
    if (scanner_.take("[")) return array(name, position);
    if (graph_ != nullptr && scanner_.peek() != ':') return end_of_edge(name, position);
    if (!scanner_.take(":"))
      scanner_.fail(concat("expected ':' and bounds, as in '", name,
                           ": 1..9'; a fixed word has quotes, as in \"", name, '"'));
    Node token = tokens_.parse(name, position);
    read_rules(token, names_.scope.list);
    declare(token);
    return token;
  }

  /// `array` says which lists the token is in, if it is an element.
  void declare(const Node& token, Meaning array = {}) {
    Meaning meaning = std::move(array);
    meaning.kind = token.kind == Kind::brackets ? Kind::word : token.token_kind();
    meaning.slot = token.slot;
    meaning.places = token.places.most;
    meaning.letters = token.letters;
    meaning.turn_slot = names_.scope.index_slot;
    if (!meaning.index_slot) meaning.index_slot = meaning.turn_slot;
    meaning.blocks = names_.scope.blocks;
    meaning.is_only_one = names_.latest.find(token.name) == names_.latest.end();
    names_.scope.visible[token.name] = names_.latest[token.name] = meaning;
  }

  void read_rules(Node& token, const Node* owner) {
    const std::size_t position = scanner_.position();
    for (bool more = true; more;) {
      const bool is_sorted = scanner_.take("sorted");
      const bool is_distinct = scanner_.take("distinct");
      token.is_sorted |= is_sorted;
      token.is_distinct |= is_distinct;
      more = is_sorted || is_distinct;
    }
    if (owner != nullptr) token.owner_slot = owner->slot;
    if (token.is_column() && owner == nullptr)
      scanner_.fail_at(position, concat("there is only one ", token.name,
                                        ": this rule is for an array, or an item in a repeat"));
    if (token.is_sorted && token.kind == Kind::choice)
      scanner_.fail_at(position, "tokens of different kinds have no order");
  }

  Node array_head(const std::string& name, std::size_t position) {
    Node list = names_.start_list(Kind::array, position);
    list.name = name;
    parse_length(scanner_, names_, list);
    scanner_.expect("]");
    return list;
  }

  /// A matrix is a repeat of arrays.
  Node array(const std::string& name, std::size_t position) {
    Node list = array_head(name, position);
    std::optional<Node> rows;
    if (scanner_.take("[")) rows = std::exchange(list, array_head(name, position));
    if (rows && list.is_ranged)
      scanner_.fail_at(list.least.position,
                       "a matrix's rows have one length; others need a repeat");
    scanner_.expect(":");
    const auto outer_index = std::exchange(names_.scope.index_slot, list.index_slot);
    Node& element = list.children.emplace_back(tokens_.parse(name, position));
    names_.scope.index_slot = outer_index;
    const std::size_t rules = scanner_.position();
    read_rules(element, rows ? &*rows : &list);
    if (rows && element.is_sorted)
      scanner_.fail_at(
          rules, concat("a matrix has no one order; for sorted rows, write: repeat ", rows->text,
                        " { ", name, '[', list.text, "]: ", element.text, " sorted }"));
    Meaning meaning;
    meaning.subscripts = rows ? 2 : 1;
    meaning.array_slot = list.slot;
    meaning.index_slot = list.index_slot;
    meaning.is_row_of_square = !rows && names_.scope.list != nullptr && !list.is_ranged &&
                               is_same(list.least, names_.scope.list->least);
    declare(element, meaning);
    if (!rows) return list;
    rows->kind = Kind::repeat;
    rows->children.push_back({Kind::sequence, position, "", "", {list, start(Kind::line_end)}});
    return *rows;
  }

  Node end_of_edge(const std::string& name, std::size_t position) {
    if (ends_found_ == 2)
      scanner_.fail_at(position, "an edge has two bare names; this one needs bounds");
    const bool is_from_one = graph_->first_vertex == 1;
    Node end{Kind::number, position, name,
             is_from_one ? "1..the number of vertices" : "0..the number of vertices - 1"};
    end.least = constant_of(graph_->first_vertex);
    end.most = is_from_one ? graph_->vertices
                           : combine(Operation::subtract, graph_->vertices, constant_of(1));
    end.is_end = true;
    end.slot = graph_->ends.at(ends_found_++) = names_.slot_count++;
    declare(end);
    return end;
  }

  Scanner scanner_;
  Names names_;
  TokenParser tokens_;
  Node* graph_ = nullptr;  // While its edge is being parsed.
  std::size_t ends_found_ = 0;
};

}  // namespace

Description parse_description(std::string text, const std::string& narrowing) {
  if (text.size() > longest_description)
    refuse(text, longest_description,
           concat("a description may have at most ", longest_description, " bytes"));
  Description description{std::move(text), {}};
  Parser(description.text, narrowing).parse(description);
  return description;
}

}  // namespace maze::input
