#include "text/wording/player/lessons.hpp"

namespace sudoku::internal {
namespace {

struct Lesson {
  Technique technique;
  Phrase look_for;
  Phrase follows;
};

// They go into JSON as they are, so they hold no double quote or backslash.
using enum Technique;
constexpr auto kLessons = std::to_array<Lesson>({
    {last_value,
     {"Look for a row, column or box with only one blank.", "找只剩一个空格的行、列或宫。"},
     {"It takes the one digit that is missing there.", "缺哪个数字，就填哪个。"}},
    {hidden_single,
     {"Pick a digit, and cross out the cells of a box, row or column that already see it.",
      "选一个数字，在某宫、行或列中划掉已受它影响的格。"},
     {"If one cell is left, the digit goes there.", "如果只剩一格，这个数字就填在那里。"}},
    {naked_single,
     {"Pick a cell, and count off the digits in its row, column and box.",
      "选一格，数一数它所在的行、列、宫已有哪些数字。"},
     {"If only one digit is missing, that is the cell's digit.",
      "如果只差一个数字，这一格就填它。"}},
    {pointing,
     {"Look for a box in which a digit's places all lie in one row or column.",
      "找一个宫，其中某数字的位置都在同一行或同一列。"},
     {"That line gets the digit from this box, so it cannot go in the rest of the line.",
      "这一行（列）的该数字必在此宫内，宫外的格不能再填它。"}},
    {claiming,
     {"Look for a row or column in which a digit's places all lie in one box.",
      "找一行或一列，其中某数字的位置都在同一宫。"},
     {"That box gets the digit from this line, so it cannot go in the rest of the box.",
      "这一宫的该数字必在此行（列）上，宫内其他格不能再填它。"}},
    {naked_pair,
     {"Look for two cells of one row, column or box with the same two candidates and no others.",
      "在同一行、列或宫中，找候选数恰好是同样两个数字的两格。"},
     {"They use up both digits, so no other cell there can have them.",
      "这两格占用了这两个数字，该区域的其他格不能再填。"}},
    {naked_triple,
     {"Look for three cells of one row, column or box with only three digits between them.",
      "在同一行、列或宫中，找候选数合起来只有三个数字的三格。"},
     {"They use up all three, even if no cell has them all, so no other cell there can.",
      "每格不必三个都有；它们占用了这三个数字，其他格不能再填。"}},
    {naked_quad,
     {"Look for four cells of one row, column or box with only four digits between them.",
      "在同一行、列或宫中，找候选数合起来只有四个数字的四格。"},
     {"They use up all four, so no other cell there can have them.",
      "这四格占用了这四个数字，该区域的其他格不能再填。"}},
    {hidden_pair,
     {"Look for two digits that have the same two places in a row, column or box.",
      "在同一行、列或宫中，找只能填在同样两格的两个数字。"},
     {"They need both cells, so those cells lose their other candidates.",
      "这两格必须留给它们，格内其他候选数都可以删去。"}},
    {hidden_triple,
     {"Look for three digits that have only three places between them in a row, column or box.",
      "在同一行、列或宫中，找合起来只有三个位置的三个数字。"},
     {"They need all three cells, so those cells lose their other candidates.",
      "这三格必须留给它们，格内其他候选数都可以删去。"}},
    {hidden_quad,
     {"Look for four digits that have only four places between them in a row, column or box.",
      "在同一行、列或宫中，找合起来只有四个位置的四个数字。"},
     {"They need all four cells, so those cells lose their other candidates.",
      "这四格必须留给它们，格内其他候选数都可以删去。"}},
    {x_wing,
     {"Look for two rows in which a digit can only go in the same two columns, or the other way "
      "round.",
      "找两行，其中某数字都只能填在同样的两列（行列可互换）。"},
     {"The rows fill both columns with it, so it goes from the rest of those columns.",
      "这两列的该数字被这两行占用，两列的其他格不能再填。"}},
    {swordfish,
     {"Look for three rows in which a digit keeps to the same three columns, or the other way "
      "round.",
      "找三行，其中某数字都只在同样的三列之内（行列可互换）。"},
     {"The rows fill all three columns with it, so it goes from the rest of those columns.",
      "这三列的该数字被这三行占用，三列的其他格不能再填。"}},
    {jellyfish,
     {"Look for four rows in which a digit keeps to the same four columns, or the other way round.",
      "找四行，其中某数字都只在同样的四列之内（行列可互换）。"},
     {"The rows fill all four columns with it, so it goes from the rest of those columns.",
      "这四列的该数字被这四行占用，四列的其他格不能再填。"}},
    {finned_x_wing,
     {"Look for an X-Wing with spare places, the fin, in one corner's box. That corner may be "
      "missing (sashimi).",
      "找一个 X-Wing，某个角所在的宫里多出几个位置（鱼鳍）；这个角也可以缺失（退化鱼）。"},
     {"The fin is true or the X-Wing holds, so remove what the X-Wing would, but only in the fin's "
      "box.",
      "要么鱼鳍成立，要么 X-Wing 成立，所以只删鱼鳍所在宫内的那部分。"}},
    {finned_swordfish,
     {"Look for a Swordfish with spare places, the fin, all in one box. It may be incomplete there "
      "(sashimi).",
      "找一条剑鱼，多出的位置（鱼鳍）都在同一宫；鱼身在该宫可以残缺（退化鱼）。"},
     {"The fin is true or the Swordfish holds, so remove what it would, but only in the fin's box.",
      "要么鱼鳍成立，要么剑鱼成立，所以只删鱼鳍所在宫内的那部分。"}},
    {finned_jellyfish,
     {"Look for a Jellyfish with spare places, the fin, all in one box. It may be incomplete there "
      "(sashimi).",
      "找一个水母，多出的位置（鱼鳍）都在同一宫；鱼身在该宫可以残缺（退化鱼）。"},
     {"The fin is true or the Jellyfish holds, so remove what it would, but only in the fin's box.",
      "要么鱼鳍成立，要么水母成立，所以只删鱼鳍所在宫内的那部分。"}},
    {skyscraper,
     {"Look for two rows, or two columns, with two places each for a digit, and one end of each in "
      "line.",
      "找两行（或两列），某数字在其中各只有两个位置，且有一端对齐。"},
     {"The ends in line cannot both be true, so one of the other two is: remove the digit where "
      "both are seen.",
      "对齐的楼底不能都成立，所以两个楼顶必有一个成立，删去它们共同影响处的该数字。"}},
    {two_string_kite,
     {"Look for a row and a column with two places each for a digit, and one end of each in the "
      "same box.",
      "找一行和一列，某数字在其中各只有两个位置，且各有一端在同一宫。"},
     {"The ends in the box cannot both be true, so one of the far ends is: remove the digit where "
      "both are seen.",
      "同宫的两端不能都成立，所以另两端必有一个成立，删去它们共同影响处的该数字。"}},
    {turbot_fish,
     {"Look for two units with two places each for a digit, where an end of one sees an end of the "
      "other.",
      "找同一数字的两个共轭对（区域内只有两个位置），且各有一端相互影响。"},
     {"Those ends cannot both be true, so one of the far ends is: remove the digit where both are "
      "seen.",
      "这两端不能都成立，所以另两端必有一个成立，删去它们共同影响处的该数字。"}},
    {empty_rectangle,
     {"Look for a box whose places for a digit form a cross, and a line with two places, one on an "
      "arm of it.",
      "找一个宫，某数字的位置都在一行一列构成的十字上；再找一个共轭对，一端与十字的一臂对齐。"},
     {"The far end is true or the other arm is, so remove the digit where the two meet.",
      "共轭对的另一端与十字的另一臂必有一处成立，删去两者交汇处的该数字。"}},
    {xy_wing,
     {"Look for a cell with candidates XY that sees one cell with XZ and one with YZ.",
      "找一个候选数为 XY 的格，它同时影响一个 XZ 格和一个 YZ 格。"},
     {"Whichever it takes, one of the two is Z, so remove Z from the cells that see both.",
      "无论它填哪个，两翼必有一格是 Z，删去两翼共同影响处的 Z。"}},
    {xyz_wing,
     {"Look for a cell with candidates XYZ that sees one cell with XZ and one with YZ.",
      "找一个候选数为 XYZ 的格，它同时影响一个 XZ 格和一个 YZ 格。"},
     {"One of the three is Z, so remove Z from the cells that see all three.",
      "三格中必有一格是 Z，删去三格共同影响处的 Z。"}},
    {w_wing,
     {"Look for two cells with the same candidates XY that between them see all of a unit's places "
      "for X.",
      "找两个候选数同为 XY 的格，它们合起来影响某区域中 X 的全部位置。"},
     {"They cannot both be X, so one is Y: remove Y from the cells that see both.",
      "两格不能都是 X，必有一格是 Y，删去它们共同影响处的 Y。"}},
    {remote_pair,
     {"Look for four or more cells with the same two candidates, each of which sees the next.",
      "找四个或更多候选数相同的双值格，它们依次相互影响。"},
     {"The digits alternate, so cells an odd number of steps apart act as a naked pair.",
      "两个数字交替出现，相隔奇数步的两格就相当于一个数对。"}},
    {simple_colouring,
     {"Pick a digit. Wherever a unit has two places for it, give them opposite colours, and go on "
      "from there.",
      "选一个数字，把它的每个共轭对涂成相反的两色，并不断延伸。"},
     {"One colour is true. A colour that is twice in a unit is false, and so is a place that sees "
      "both colours.",
      "两色必有一色为真：同色出现在同一区域则该色为假；同时受两色影响的位置也为假。"}},
    {unique_rectangle,
     {"Look for four cells in two rows, two columns and two boxes that could all hold the same two "
      "digits.",
      "找位于两行、两列、两宫的四格，它们可能都只填同样两个数字。"},
     {"Those digits could be swapped, but the puzzle has one solution, so some corner holds "
      "another digit.",
      "那样两个数字就能互换；题目只有唯一解，所以必有一角填别的数字。"}},
    {hidden_rectangle,
     {"Look for a rectangle with a corner of just XY, where X has no other place in the opposite "
      "corner's lines.",
      "找一个矩形，一角只有 XY，而对角所在的行和列中，X 都只能填在矩形上。"},
     {"Y in that opposite corner would force a pattern with two solutions, so remove it.",
      "对角若填 Y，就会形成致命结构，所以删去它的 Y。"}},
    {avoidable_rectangle,
     {"Look for a rectangle in two boxes with no given, in which you have already filled some "
      "corners.",
      "找一个位于两宫、不含已知数的矩形，其中有几角是你自己填的。"},
     {"It must not end with only two digits, or they could be swapped for a second solution.",
      "它最终不能只有两个数字，否则互换后就是另一个解。"}},
    {unique_loop,
     {"Look for six or more cells that share two digits, with two of them in every unit that they "
      "touch.",
      "找六个或更多含同样两个候选数的格，所涉及的每行、列、宫恰有其中两格。"},
     {"As in a unique rectangle, the digits could be swapped, so one of the cells holds another "
      "digit.",
      "与唯一矩形同理，两个数字可以互换，所以必有一格填别的数字。"}},
    {bug,
     {"Look for a grid in which nearly every blank has just two candidates.",
      "留意几乎所有空格都只剩两个候选数的盘面。"},
     {"Without its few extra candidates it would not have exactly one solution, so one of those is "
      "true.",
      "去掉多出的几个候选数，盘面就不可能有唯一解，所以其中必有一个成立。"}},
    {x_chain,
     {"Pick a digit, and join units that have two places for it, so that each end sees the next "
      "start.",
      "选一个数字，把它的共轭对（强链）首尾相连，相邻两端相互影响（弱链）。"},
     {"One end of the whole chain is true, so remove the digit from the cells that see both ends.",
      "整条链的两端必有一个成立，删去两端共同影响处的该数字。"}},
    {xy_chain,
     {"Join cells of two candidates, each seeing the next and sharing a digit with it, with Z left "
      "at both ends.",
      "把双值格依次相连，相邻两格相互影响且共有一个数字，两端都剩下 Z。"},
     {"If the first is not Z the last is, so remove Z from the cells that see both ends.",
      "首格不是 Z，末格就是 Z，删去两端共同影响处的 Z。"}},
    {aic,
     {"Take by turns strong links (if not this, then that) and weak links (if this, then not "
      "that).",
      "交替连接强链（此假则彼真）和弱链（此真则彼假），节点也可以是区块或待定数组。"},
     {"With a strong link at each end, one of the ends is true, so remove whatever both rule out.",
      "以强链开头和结尾时，两端必有一个成立，删去两端都能排除的候选数。"}},
    {als_xz,
     {"Look for two almost locked sets (N cells of a unit with N + 1 digits) that share X and Z, "
      "with all Xs in sight of each other.",
      "找两个待定数组（同一区域的 N 格含 N + 1 个数字），都含 X 和 Z，且两组的 X 全都相互影响。"},
     {"One set goes without X and so holds Z: remove Z from the cells that see every Z of both.",
      "必有一组缺少 X，因而含有 Z；删去两组所有 Z 共同影响处的 Z。"}},
    {als_xy_wing,
     {"Look for an XY-Wing whose three cells have grown into almost locked sets (N cells of a unit "
      "with N + 1 digits).",
      "把 XY-Wing 的三格换成三个待定数组（同一区域的 N 格含 N + 1 个数字）。"},
     {"One of the two outer sets holds Z, so remove Z from the cells that see every Z of both.",
      "两翼的数组必有一个含有 Z，删去两翼所有 Z 共同影响处的 Z。"}},
    {sue_de_coq,
     {"Look where a box meets a line for cells with two digits too many, then for cells in the "
      "line and in the box that take up different ones.",
      "在宫与行列的相交处，找数字比格数至少多两个的几格，再在行列和宫中各找几格，分别占用其中不同的"
      "数字。"},
     {"Together they have as many digits as cells, so each digit goes from the rest of its line or "
      "box.",
      "合起来数字与格数一样多，所以每个数字都可以从相应行列或宫的其他格删去。"}},
    {aligned_pair_exclusion,
     {"List every way to fill two or three cells, and strike out those that would empty a cell "
      "that sees them.",
      "列出两三格的所有填法，划掉会让它们共同影响的某格无数可填的填法。"},
     {"A candidate that is in none of the remaining ways is false.",
      "剩下的填法都用不到的候选数可以删去。"}},
    {x_cycle,
     {"Look for a chain of strong and weak links by turns that comes back to its start.",
      "找一条强弱交替、首尾相接的链。"},
     {"One end of every weak link is then true, so remove whatever sees both.",
      "这时每条弱链的两端必有一个成立，删去两端都能排除的候选数。"}},
    {forcing_chain,
     {"Suppose that a candidate is true, or false, and follow one link after another.",
      "假设某个候选数成立或不成立，沿着链一步步推下去。"},
     {"If that leads to the opposite, the opposite is right.",
      "如果推出相反的结论，那么相反的结论才是对的。"}},
    {nishio,
     {"Suppose that a digit goes in one cell, or does not, and follow only that digit.",
      "假设某数字填或不填在某格，只看这一个数字推下去。"},
     {"If it then cannot be placed in every unit, the supposition was wrong.",
      "如果它无法在每个区域都有位置，假设就是错的。"}},
    {cell_forcing_chains,
     {"Take each candidate of one cell in turn, and follow what it forces.",
      "对某一格的每个候选数，分别推演它的必然结果。"},
     {"One of them is true, so whatever they all lead to is true.",
      "其中必有一个成立，所以它们共同的结论一定成立。"}},
    {region_forcing_chains,
     {"Take each place for a digit in one row, column or box in turn, and follow what it forces.",
      "对某数字在一行、列或宫中的每个位置，分别推演它的必然结果。"},
     {"One of them is true, so whatever they all lead to is true.",
      "其中必有一个成立，所以它们共同的结论一定成立。"}},
    {dynamic_double_chains,
     {"Follow what is forced if a candidate is true, and then if it is false.",
      "分别推演某个候选数成立和不成立时的必然结果。"},
     {"Whatever both lead to is true.", "两种情况共同的结论一定成立。"}},
    {dynamic_contradiction_chains,
     {"Suppose that a candidate is true, or false, and make every move that this forces.",
      "假设某个候选数成立或不成立，走完由此必然得到的每一步。"},
     {"If the moves contradict each other, the supposition was wrong.",
      "如果出现矛盾，假设就是错的。"}},
    {intersection,
     {"Look for a unit in which a digit has few places, and for a cell that sees them all.",
      "找一个区域，其中某数字只有少数几个位置，再找同时受这些位置影响的格。"},
     {"One of those places has the digit, so that cell cannot.",
      "这些位置必有一个是该数字，所以那一格不能再填它。"}},
    {leftovers,
     {"Take a few neighbouring rows or columns, and as many regions that nearly fill them.",
      "取相邻的几行（或几列），再取同样多个几乎填满它们的区域。"},
     {"The cells that stick out hold the same digits as the cells that are left over inside.",
      "区域伸到外面的格，与这几行（列）里剩下的格，所填的数字完全相同。"}},
    {cage_remainder,
     {"Look for a cage with only one blank.", "找只剩一个空格的笼（虚线框）。"},
     {"It takes what is missing from the cage's sum.", "用笼的和减去已填的数字，就是这一格。"}},
    {cage_combination,
     {"List the ways to make a cage's sum from different digits. Very low and high sums have few.",
      "列出用不同数字凑成笼的和的各种组合；和很小或很大时，组合最少。"},
     {"A candidate that fits none of them is false.", "哪种组合都用不上的候选数可以删去。"}},
    {cage_digit,
     {"Look for a digit that is in every combination that a cage has left.",
      "找一个在笼的每种可能组合中都出现的数字。"},
     {"It must go in the cage, so no cell that sees all its places there can have it.",
      "它一定在笼内，所以它在笼内的各个位置共同影响的格不能填它。"}},
    {cage_conflict,
     {"Try each combination of a cage against the cells around it.",
      "把笼的每种组合与周围的格对照。"},
     {"One that leaves a cell no digit, or a digit no place, is wrong. Keep what fits the others.",
      "让某格无数可填、或让某数无处可填的组合不成立，只保留其余组合用得上的候选数。"}},
    {innies,
     {"Every row, column and box has the same total: 45 on a 9x9 grid. Take away the cages that "
      "lie "
      "inside one, or inside several.",
      "每行、列、宫的和都相同，在 9×9 的盘面上是 45（45 "
      "法则）。从一个或几个区域的和中，减去完全在其中的笼。"},
     {"What remains is the sum of the cells left over, the innies.",
      "得到的差就是剩下几格（内突格）的和。"}},
    {outies,
     {"Every row, column and box has the same total: 45 on a 9x9 grid. Add up the cages that cover "
      "one, or several.",
      "每行、列、宫的和都相同，在 9×9 的盘面上是 45（45 "
      "法则）。把盖住一个或几个区域的笼全部加起来。"},
     {"The excess is the sum of the cells that stick out, the outies.",
      "多出来的部分就是伸到外面的几格（外突格）的和。"}},
    {innie_outie,
     {"Look for cages that cover some rows, columns or boxes but for one cell, and stick out by "
      "one.",
      "找一组笼，它们盖住几个行、列或宫时只差一格，同时又伸出一格。"},
     {"The totals give the difference between those two cells, so each limits the other.",
      "由总和可以算出这两格的差，于是两格的候选数互相限制。"}},
    {from_solution,
     {"No technique within reach applies to this position.", "当前盘面已没有可用的技巧。"},
     {"One digit is taken from the solution, so that you can go on.",
      "直接从答案中取一个数字，以便继续。"}},
});

/// For every kind of chain that holds other steps.
constexpr Lesson kNestedLesson{
    from_solution,
    {"Follow what a supposition forces, and where singles run out, use harder steps under that "
     "supposition.",
     "推演一个假设的必然结果；唯余和排除用尽时，在假设之下继续使用更难的技巧。"},
    {"What ends in a contradiction is false, and what every case leads to is true.",
     "推出矛盾的假设不成立；所有情况共同的结论一定成立。"}};

/// The technique whose lesson serves for this one too.
constexpr Technique taught_as(Technique technique) {
  switch (technique) {
    case direct_pointing: return pointing;
    case direct_claiming: return claiming;
    case direct_hidden_pair: return hidden_pair;
    case direct_hidden_triple: return hidden_triple;
    case aligned_triple_exclusion: return aligned_pair_exclusion;
    case y_cycle:
    case mixed_cycle: return x_cycle;
    case dynamic_cell_chains: return cell_forcing_chains;
    case dynamic_region_chains: return region_forcing_chains;
    default: return technique;
  }
}

}  // namespace

std::array<std::string_view, 2> technique_lesson(Technique technique, Language language) {
  const Lesson* found = &kNestedLesson;
  for (const Lesson& lesson : kLessons) {
    if (lesson.technique == taught_as(technique)) found = &lesson;
  }
  return {found->look_for.in(language), found->follows.in(language)};
}

}  // namespace sudoku::internal
