"""The package's own messages. Each is in English and Chinese, and begins with what it is about."""

Phrase = tuple[str, str]

NOT_A_NUMBER = (
    "{0}: expected a whole number from {2:,} to {3:,}, not {1!r}",
    "{0}：应为 {2:,} 到 {3:,} 的整数，而不是 {1!r}",
)
NOT_A_CHOICE = ("{0}: expected one of {2}, not {1!r}", "{0}：应为 {2} 之一，而不是 {1!r}")
UNKNOWN_OPTION = (
    "{0}: unknown here; the options are {1}",
    "{0}：此处没有该选项；可用的有 {1}",
)
NOT_A_PUZZLE = (
    "{0}: expected a string, a list or an array of whole numbers, not {1}",
    "{0}：应为字符串、列表或整数数组，而不是 {1}",
)
BAD_SHAPE = (
    "{0}: expected a shape such as (81,), (9, 9), (N, 81) or (N, 9, 9), not {1}",
    "{0}：形状应为 (81,)、(9, 9)、(N, 81)、(N, 9, 9) 之类，而不是 {1}",
)
DOUBTFUL_SIZE = (
    "{0}: this could be one 16x16 or sixteen 4x4s; pass size=16 or size=4",
    "{0}：可能是一道 16×16，也可能是十六道 4×4；请传入 size=16 或 size=4",
)
WHOLE_TABLE = (
    "{0}: this is a whole table; pass one column, such as table['puzzle']",
    "{0}：这是整张表；请传入其中一列，如 table['puzzle']",
)
ROWS_AS_ITEMS = (
    "{0}: each string of a list is a puzzle of its own; join one puzzle's rows with newlines",
    "{0}：列表中的每个字符串都是一道题；同一道题的各行请用换行符连接",
)
UNEVEN_ROWS = ("{0}: its rows differ in length: {1}", "{0}：各行的长度不同：{1}")
BAD_CELL = (
    "{0}: r{1}c{2} holds {3!r}, expected 0 to {4}",
    "{0}：r{1}c{2} 是 {3!r}，应为 0 到 {4}",
)
CHANGES_GIVEN = ("{0}: r{1}c{2} differs from the given", "{0}：r{1}c{2} 与已知数不同")
OTHER_SIZE = ("{0}: expected {1} cells, not {2}", "{0}：应有 {1} 格，而不是 {2} 格")
OTHER_LENGTH = (
    "{0}: expected {1:,}, one for each puzzle, not {2:,}",
    "{0}：每道题一个，应有 {1:,} 个，而不是 {2:,} 个",
)
LOST_RULES = (
    "{0}: this array has lost track of its rules; index the original, or pass `rules`",
    "{0}：此数组已丢失对应的规则；请直接对原数组取下标，或传入 `rules`",
)
OTHER_RULES = ("{0}: its rules are {1!r}, not {2!r}", "{0}：其规则是 {1!r}，而不是 {2!r}")
HAS_CANDIDATES = (
    "{0}: this puzzle is made of candidates, which its digits alone cannot stand for",
    "{0}：此题由候选数构成，仅凭数字无法表示",
)
NO_SOLUTION = (
    "{0} ({1:,} of {2:,} have none; unsolvable='blank' gives an empty answer for each)",
    "{0}（{2:,} 道题中有 {1:,} 道无解；unsolvable='blank' 可为它们给出空答案）",
)
IMPROPER = (
    "{0} ({1:,} of {2:,} lack a single solution; count(puzzles, limit=2) == 1 finds the others)",
    "{0}（{2:,} 道题中有 {1:,} 道没有唯一解；count(puzzles, limit=2) == 1 可找出其余的题）",
)
LISTS_CUT = (
    "puzzles with more solutions than were listed: {0:,}; `limit` lists more",
    "有 {0:,} 道题的解未全部列出；加上 `limit` 可以列出更多",
)
NOT_A_SHARE = (
    "test: expected a share between 0 and 1, or a count from 1 to {1:,}, not {0!r}",
    "test：应为 0 到 1 之间的比例，或 1 到 {1:,} 的数量，而不是 {0!r}",
)
FEW_GROUPS = (
    "the test set has {0:,} puzzles, not {1:,}, as they fall into only {2:,} groups of equivalent "
    "ones; by='puzzle' heeds only the puzzles",
    "测试集有 {0:,} 道题，而不是 {1:,} 道，因为这些题只能分成 {2:,} 组互不等价的题；"
    "by='puzzle' 只比较题目本身",
)
NOT_RATED = (
    "{0}: this data set has none; pass ratings=True",
    "{0}：此数据集没有该项；请传入 ratings=True",
)
SKIP_FAULTS = (
    "{0} (keep_going=True gives None for each faulty record)",
    "{0}（keep_going=True 可为每条无法读取的记录给出 None）",
)
MORE_MESSAGES = ("{0:,} more messages like these are not shown", "另有 {0:,} 条同类消息未显示")
NOT_PIXELS = (
    "source: expected a path, a file, bytes, or uint8 pixels of shape (H, W) or (H, W, C), not {0}",
    "source：应为路径、文件、字节，或形状为 (H, W)、(H, W, C) 的 uint8 像素，而不是 {0}",
)
