#include "text/diagnostic.hpp"

#include "text/wording/checking.hpp"
#include "text/wording/pictures.hpp"
#include "text/wording/reading.hpp"

namespace sudoku::internal {

std::string describe(const Diagnostic& diagnostic, Language language) {
  if (diagnostic.alike > 0) return describe_alike(diagnostic, language);
  switch (facts_of(diagnostic.code).concern) {
    case Concern::checking: return describe_checking(diagnostic, language);
    case Concern::picture: return describe_picture(diagnostic, language);
    default: return describe_reading(diagnostic, language);
  }
}

bool DiagnosticCap::admit(const Diagnostic& diagnostic) {
  if (++seen_[static_cast<int>(diagnostic.code)] <= per_code_) return true;
  ++hidden_;
  return false;
}

std::string describe_hidden(std::uint64_t count, Language language) {
  constexpr Phrase kOne{"1 more message like these is not shown", "另有 1 条同类消息未显示"};
  constexpr Phrase kMany{"{0} more messages like these are not shown", "另有 {0} 条同类消息未显示"};
  return say(count == 1 ? kOne : kMany, language, {std::to_string(count)});
}

}  // namespace sudoku::internal
