#include "text/wording/techniques.hpp"

#include <array>

namespace sudoku::internal {
namespace {

constexpr Phrase name_phrase(Technique technique) {
  using enum Technique;
  switch (technique) {
    case last_value: return {"Last Value", "唯一空格"};
    case hidden_single: return {"Hidden Single", "排除法"};
    case direct_pointing: return {"Direct Pointing", "宫区块排除（直接出数）"};
    case direct_claiming: return {"Direct Claiming", "行列区块排除（直接出数）"};
    case direct_hidden_pair: return {"Direct Hidden Pair", "隐性数对（直接出数）"};
    case naked_single: return {"Naked Single", "唯一余数"};
    case direct_hidden_triple: return {"Direct Hidden Triple", "隐性三数组（直接出数）"};
    case pointing: return {"Pointing", "宫区块"};
    case claiming: return {"Claiming", "行列区块"};
    case naked_pair: return {"Naked Pair", "显性数对"};
    case x_wing: return {"X-Wing", "X-Wing（二链列）"};
    case hidden_pair: return {"Hidden Pair", "隐性数对"};
    case naked_triple: return {"Naked Triple", "显性三数组"};
    case swordfish: return {"Swordfish", "剑鱼（三链列）"};
    case hidden_triple: return {"Hidden Triple", "隐性三数组"};
    case xy_wing: return {"XY-Wing", "XY-Wing"};
    case xyz_wing: return {"XYZ-Wing", "XYZ-Wing"};
    case unique_rectangle: return {"Unique Rectangle", "唯一矩形"};
    case unique_loop: return {"Unique Loop", "唯一环"};
    case naked_quad: return {"Naked Quad", "显性四数组"};
    case jellyfish: return {"Jellyfish", "水母（四链列）"};
    case hidden_quad: return {"Hidden Quad", "隐性四数组"};
    case bug: return {"Bivalue Universal Grave", "全双值格致死解法（BUG）"};
    case aligned_pair_exclusion: return {"Aligned Pair Exclusion", "对齐数对排除（APE）"};
    case x_cycle: return {"X-Cycle", "同数环（X-Cycle）"};
    case y_cycle: return {"Y-Cycle", "双值格环（XY-Cycle）"};
    case turbot_fish: return {"Turbot Fish", "多宝鱼（双强链）"};
    case x_chain: return {"X-Chain", "同数链（X-Chain）"};
    case mixed_cycle: return {"Mixed Cycle", "连续环"};
    case forcing_chain: return {"Forcing Chain", "强制链"};
    case aligned_triple_exclusion: return {"Aligned Triple Exclusion", "对齐三数组排除（ATE）"};
    case nishio: return {"Nishio", "西尾试数法（Nishio）"};
    case cell_forcing_chains: return {"Cell Forcing Chains", "单元格强制链"};
    case region_forcing_chains: return {"Region Forcing Chains", "区域强制链"};
    case dynamic_contradiction_chains:
      return {"Dynamic Contradiction Forcing Chains", "动态矛盾强制链"};
    case dynamic_double_chains: return {"Dynamic Double Forcing Chains", "动态双向强制链"};
    case dynamic_cell_chains: return {"Dynamic Cell Forcing Chains", "动态单元格强制链"};
    case dynamic_region_chains: return {"Dynamic Region Forcing Chains", "动态区域强制链"};
    case dynamic_plus_chains: return {"Dynamic Forcing Chains with Patterns", "带结构的动态强制链"};
    case nested_chains: return {"Nested Forcing Chains", "嵌套强制链"};
    case nested_multiple_chains: return {"Nested Multiple Forcing Chains", "嵌套多重强制链"};
    case nested_dynamic_chains: return {"Nested Dynamic Forcing Chains", "嵌套动态强制链"};
    case from_solution: return {"Beyond Dynamic Chains", "超出动态链"};
    case skyscraper: return {"Skyscraper", "摩天楼"};
    case two_string_kite: return {"Two-String Kite", "双线风筝"};
    case empty_rectangle: return {"Empty Rectangle", "空矩形"};
    case w_wing: return {"W-Wing", "W-Wing"};
    case remote_pair: return {"Remote Pair", "远程数对"};
    case simple_colouring: return {"Simple Colouring", "简单染色"};
    case finned_x_wing: return {"Finned X-Wing", "带鳍 X-Wing（鳍二链列）"};
    case finned_swordfish: return {"Finned Swordfish", "带鳍剑鱼（鳍三链列）"};
    case finned_jellyfish: return {"Finned Jellyfish", "带鳍水母（鳍四链列）"};
    case hidden_rectangle: return {"Hidden Rectangle", "隐性唯一矩形"};
    case avoidable_rectangle: return {"Avoidable Rectangle", "可规避矩形"};
    case xy_chain: return {"XY-Chain", "双值格链（XY-Chain）"};
    case aic: return {"Alternating Inference Chain", "交替推理链（AIC）"};
    case als_xz: return {"ALS-XZ", "待定数组 XZ（ALS-XZ）"};
    case als_xy_wing: return {"ALS-XY-Wing", "待定数组 XY-Wing（ALS-XY-Wing）"};
    case sue_de_coq: return {"Sue de Coq", "融合待定数组（Sue de Coq）"};
    case intersection: return {"Intersection", "区块排除"};
    case leftovers: return {"Law of Leftovers", "割补法"};
    case cage_remainder: return {"Last in Cage", "笼内唯一空格"};
    case cage_combination: return {"Cage Combinations", "笼的数字组合"};
    case cage_digit: return {"Must-Have Digit", "笼的必含数"};
    case cage_conflict: return {"Conflicting Combinations", "组合冲突"};
    case innies: return {"Innies", "内突格"};
    case outies: return {"Outies", "外突格"};
    case innie_outie: return {"Innie and Outie", "内外差"};
  }
  return {};
}

}  // namespace

std::string_view technique_name(Technique technique, Language language) {
  return name_phrase(technique).in(language);
}

std::string_view level_name(Level level, Language language) {
  constexpr std::array<Phrase, kLevels.size()> kNames{
      {{"easy", "简单"}, {"medium", "中等"}, {"hard", "困难"}, {"diabolical", "骨灰级"}}};
  return kNames[static_cast<int>(level)].in(language);
}

std::string_view level_name(variant::Level level, Language language) {
  if (level == variant::Level::beginner) return Phrase{"beginner", "入门"}.in(language);
  return level_name(kLevels[static_cast<int>(level) - 1], language);
}

}  // namespace sudoku::internal
