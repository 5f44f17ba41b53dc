#pragma once

#include "read/records.hpp"

namespace sudoku::internal::reading {

/// LibreSudoku's backups, from its BackupData class. This JSON has `appVersionName`, then `boards`
/// (`uid`, `initialBoard`, `solvedBoard`, `type`, `killerCages`), and later `savedGames` (`uid`,
/// `currentBoard`, and `notes` as `ROW,COLUMN,DIGIT;` from 0). Cells and notes count in base 13.
/// The boards are held until their games have come.
class LibreSudoku {
 public:
  /// Returns whether the member is one of those.
  /// `section` is the key of the list that its object is in.
  bool read(const Line& line, std::string_view section, std::string_view key,
            std::string_view value, Records& records);
  /// At the end of the JSON.
  void finish(Records& records);

 private:
  bool is_backup_ = false;
  int uid_ = 0;
  /// The finds of each board's record, by its uid.
  std::vector<std::pair<int, Finds>> boards_;
};

}  // namespace sudoku::internal::reading
