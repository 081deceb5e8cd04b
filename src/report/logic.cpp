// The results of hint, explain and rate.

#include "pencilmark/variants_logic.hpp"
#include "report/diagram.hpp"
#include "report/rating_columns.hpp"
#include "report/steps.hpp"

namespace pencilmark {
namespace report {
namespace {

constexpr const char* kNothingToDo = "The grid is already full.";

std::string tell_mistakes(const Record& record, const std::vector<int>& cells) {
  const formats::Notation notation = notation_of(record);
  const GridView digits = variants::givens_of(record);
  std::string text;
  for (const int cell : cells) {
    const DigitSet marks = record.candidates != nullptr ? (*record.candidates)[cell] : DigitSet();
    const int digit = marks.size() == 1 ? *marks.begin() : digits.empty() ? 0 : digits[cell];
    const std::string name = notation.geometry.name(cell);
    text += text.empty() ? "" : " ";
    if (digit == 0) {
      text += "The marks in " + name + " lack the right digit.";
    } else {
      text += "The " + formats::spell(1U << (digit - 1), notation.alphabet) + " in " + name + " is wrong.";
    }
  }
  return text;
}

std::string words_of(const Record& record, const Hint& hint, Detail detail) {
  if (!hint.mistakes.empty()) return tell_mistakes(record, hint.mistakes);
  if (hint.steps.empty()) {
    return hint.status == Status::unique ? kNothingToDo
                                         : "No step was found: from here there is more than one solution.";
  }
  std::string text;
  for (const Step& step : hint.steps) {
    text += (text.empty() ? "" : detail == Detail::all ? "\n" : "\nThen: ") + tell(step, detail);
  }
  return text;
}

void put_last_step(Row& row, const Subject<Hint>& of) {
  const std::vector<Step>& steps = of.result.steps;
  if (Json* json = row.json())
    return steps.empty() ? void(json->Null())
                         : StepWriter{*json, of.record, of.style.detail}.write(steps.back());
  if (of.style.detail == Detail::all) row.text(notation(of.record, steps));
}

void put_words(Row& row, const Subject<Hint>& of) {
  const std::string words = words_of(of.record, of.result, of.style.detail);
  row.text(row.json() != nullptr ? words : unbroken(words));
}

void put_steps(Row& row, const Subject<Explanation>& of) {
  if (Json* json = row.json()) return StepWriter{*json, of.record, Detail::all, true}.write(of.result.steps);
  row.text(notation(of.record, of.result.steps));
}

}  // namespace

template <>
struct Form<Hint> : Plain<Hint> {
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {
      Column<Hint>{
          {"step", Type::step, "The last of the steps, or with all the easiest; null if there is none"},
          put_last_step},
      Column<Hint>{
          {"steps", Type::steps,
           "Up to the next placement; from candidates, the next step; with all, every one on offer", false},
          [](Row& row, auto& of) {
            StepWriter{*row.json(), of.record, of.style.detail}.write(of.result.steps);
          }},
      Column<Hint>{
          {"mistakes", Type::cells, "The cells with a wrong entry, or whose marks lack the right digit"},
          [](Row& row, auto& of) { row.cells(of.result.mistakes); }},
      Column<Hint>{{"text", Type::text, "The hint in words"}, put_words},
  };

  static void text(Page& page, const Record& record, const Hint& hint) {
    const Style& style = page.style;
    const bool draws = style.format == Format::pretty || (style.format == Format::automatic && style.draw);
    if (!draws && style.format_of(record) == Format::line)
      return page.line(record, unbroken(words_of(record, hint, style.detail)));
    page.begin_block();
    if (draws && !hint.steps.empty()) {
      Diagram diagram(record, style.givens, style.colour);
      for (const Step& step : hint.steps) {
        if (&step != hint.steps.data()) page.text += '\n';
        page.text += diagram.draw(step, style.detail) + tell(step, style.detail) + '\n';
      }
      return;
    }
    if (draws) page.text += Diagram(record, {}, style.colour).draw_mistakes(hint.mistakes);
    page.text += words_of(record, hint, style.detail) + '\n';
  }
};

template <>
struct Form<StepList> : Plain<StepList> {
  static constexpr bool kNeedsEveryRule = true;
  static std::string words(const Record& record, const StepList& list, Detail detail) {
    if (!list.mistakes.empty()) return tell_mistakes(record, list.mistakes);
    std::string lines;
    for (const Step& step : list.steps) lines += (lines.empty() ? "" : "\n") + tell(step, detail);
    return lines.empty() ? "No such step applies." : lines;
  }

  static void put_first(Row& row, const Subject<StepList>& of) {
    const std::vector<Step>& steps = of.result.steps;
    if (Json* json = row.json())
      return steps.empty() ? void(json->Null())
                           : StepWriter{*json, of.record, of.style.detail}.write(steps.front());
    if (of.style.detail == Detail::all) row.text(notation(of.record, steps));
  }

  static void put_text(Row& row, const Subject<StepList>& of) {
    const std::string lines = words(of.record, of.result, of.style.detail);
    row.text(row.json() != nullptr ? lines : unbroken(lines));
  }

  /// The fields are a hint's, since one command writes both.
  static constexpr std::array kColumns = {
      Column<StepList>{Form<Hint>::kColumns[0].field, put_first},
      Column<StepList>{Form<Hint>::kColumns[1].field,
                       [](Row& row, auto& of) {
                         StepWriter{*row.json(), of.record, of.style.detail}.write(of.result.steps);
                       }},
      Column<StepList>{Form<Hint>::kColumns[2].field,
                       [](Row& row, auto& of) { row.cells(of.result.mistakes); }},
      Column<StepList>{Form<Hint>::kColumns[3].field, put_text},
  };

  static void text(Page& page, const Record& record, const StepList& list) {
    const Style& style = page.style;
    if (style.format == Format::line) return page.line(record, unbroken(words(record, list, style.detail)));
    page.begin_block();
    if (style.format != Format::pretty || list.steps.empty()) {
      page.text += words(record, list, style.detail) + '\n';
      return;
    }
    const Diagram start(record, style.givens, style.colour);
    for (const Step& step : list.steps) {
      if (&step != list.steps.data()) page.text += '\n';
      page.text += Diagram(start).draw(step, style.detail) + tell(step, style.detail) + '\n';
    }
  }
};

template <>
struct Form<variants::CombinationList> : Plain<variants::CombinationList> {
  using List = variants::CombinationList;

  static std::optional<Error> failure(const Record& record, const List& list) {
    return failure_unless(list.status == Status::unchecked, record, list.status);
  }

  /// "r1c1 r1c2: 1+4, 2+3", a line for each.
  static std::string words(const Record& record, const List& list) {
    std::string lines;
    for (const List::Item& item : list.items) {
      lines += (lines.empty() ? "" : "\n") + notation_of(record).geometry.names(item.cells, " ") + ":";
      for (const WideDigitSet& set : item.sets) {
        const char* gap = &set == item.sets.data() ? " " : ", ";
        for (const Digit digit : set) lines += std::exchange(gap, "+") + std::to_string(digit);
      }
      lines += !item.complete ? " too many to list." : item.sets.empty() ? " none." : ".";
    }
    return lines.empty() ? "The puzzle has no cage with a sum." : lines;
  }

  static void put_items(Row& row, const Subject<List>& of) {
    Json* json = row.json();
    if (json == nullptr) return row.text(unbroken(words(of.record, of.result)));
    json->array(of.result.items, [&](const List::Item& item) {
      json->StartObject();
      json->string("rule").Int(item.rule);
      json->string("cells");
      row.cells(item.cells);
      json->string("sets").array(
          item.sets, [&](WideDigitSet set) { json->array(set, [&](Digit digit) { json->Int(digit); }); });
      json->string("complete").Bool(item.complete);
      json->EndObject();
    });
  }

  static constexpr std::array kColumns = {
      Column<List>{{"combinations", Type::list,
                    "With combinations, in place of the rest: each cage's rule, cells and sets of digits, "
                    "and whether the sets are complete"},
                   put_items},
  };

  static void text(Page& page, const Record& record, const List& list) {
    if (page.style.format == Format::line) return page.line(record, unbroken(words(record, list)));
    page.begin_block();
    page.text += words(record, list) + '\n';
  }
};

template <>
struct Form<Explanation> : OfUnique<Explanation> {
  static constexpr std::string_view kIfSeveral = ", so no steps lead to just one";
  static constexpr std::array kColumns = {
      Column<Explanation>{{"steps", Type::steps, "Every step to the solution"}, put_steps},
  };

  static void text(Page& page, const Record& record, const Explanation& result) {
    const std::vector<Step>& steps = result.steps;
    if (page.style.format == Format::line)
      return page.line(record, steps.empty() ? kNothingToDo : notation(record, steps));
    Diagram diagram(record, {}, page.style.colour);
    page.begin_block();
    if (steps.empty()) page.text.append(kNothingToDo).append("\n");
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (page.style.format == Format::pretty)
        page.text += (i > 0 ? "\n" : "") + diagram.draw(steps[i], Detail::all);
      const std::string number = std::to_string(i + 1) + ". ";
      page.text += number;
      for (const char letter : tell(steps[i], Detail::all)) {
        page.text += letter;
        if (letter == '\n') page.text.append(number.size(), ' ');
      }
      page.text += '\n';
    }
  }
};

std::string rating_text(const Record& record, const Rating& rating) {
  std::string line;
  if (record.classic()) {
    for (const double number : {rating.er, rating.ep, rating.ed})
      write_rating(line.append(line.empty() ? "" : "/"), number);
  } else {
    line.append(std::to_string(rating.effort)).append("/").append(to_string(rating.technique));
  }
  return line.append(" ").append(to_string(rating.level));
}

template <>
struct Form<Rating> : OfUnique<Rating> {
  static constexpr std::string_view kIfSeveral = ", so logic cannot finish it and it has no rating";
  static constexpr auto kColumns = kRatingColumns<Rating>;

  static void text(Page& page, const Record& record, const Rating& rating) {
    page.line(record, rating_text(record, rating));
  }
};

}  // namespace report

template class Writer<Hint>;
template class Writer<StepList>;
template class Writer<variants::CombinationList>;
template class Writer<Explanation>;
template class Writer<Rating>;

}  // namespace pencilmark
