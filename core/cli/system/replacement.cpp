#include "cli/system/replacement.hpp"

#include <algorithm>

namespace sudoku::internal {
namespace {

std::size_t start_of_last_name(const std::string& path) {
#ifdef _WIN32
  return path.find_last_of(R"(\/:)") + 1;
#else
  return path.rfind('/') + 1;
#endif
}

}  // namespace

std::string Replacement::path_to_keep(int number) const {
  // Together they leave room for the label in a name of 255 bytes.
  constexpr std::size_t kLongestStem = 200;
  constexpr std::size_t kLongestExtension = 20;
  const std::size_t start = start_of_last_name(target_);
  std::size_t dot = target_.rfind('.');
  if (dot == std::string::npos || dot <= start || target_.size() - dot > kLongestExtension) {
    dot = target_.size();
  }
  std::size_t end = std::min(dot, start + kLongestStem);
  const auto is_within_character = [](unsigned char byte) { return (byte & 0xC0U) == 0x80; };
  while (end > start && is_within_character(target_[end])) --end;
  return target_.substr(0, end) + ".old" + (number == 1 ? "" : '-' + std::to_string(number)) +
         target_.substr(dot);
}

std::string Replacement::commit_keeping_old() {
  const std::string& name = file_.name();
  const bool is_elsewhere = is_symbolic_link(name);
  std::string kept;
  in_turn(target_, [&] {
    kept = keep_old(OldName::may_stay, {});
    try {
      commit();
    } catch (...) {
      bring_back(kept);
      throw;
    }
  });
  if (kept.empty() || is_elsewhere) return kept;
  return name.substr(0, start_of_last_name(name)) + kept.substr(start_of_last_name(kept));
}

// No system renames two files in one step. So the partner's name stands empty while this file
// changes, and the old pair is kept until the new one is whole.
void Replacement::commit_with(Replacement& partner) {
  in_turn(std::min(target_, partner.target_), [&] {
    const std::string kept = keep_old(OldName::may_stay, partner.target_);
    std::string partner_kept;
    try {
      partner_kept = partner.keep_old(OldName::must_go, target_);
      commit();
      partner.commit();
    } catch (...) {
      bring_back(kept);
      partner.bring_back(partner_kept);
      throw;
    }
    if (!kept.empty()) discard(kept);
    if (!partner_kept.empty()) discard(partner_kept);
  });
}

}  // namespace sudoku::internal
