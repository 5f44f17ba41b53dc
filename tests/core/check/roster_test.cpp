#include "check/roster.hpp"

#include <doctest/doctest.h>

#include <sstream>

using namespace sudoku::internal;

namespace {

/// In a path, # stands for sudoku.txt.
Listing folder(const std::string& name, const std::string& paths) {
  Listing listing{name, true};
  std::istringstream words(paths);
  for (std::string path; words >> path;) {
    if (path.ends_with('#')) path.replace(path.size() - 1, 1, "sudoku.txt");
    listing.contents.push_back(path);
  }
  return listing;
}

/// A missing file ends with ?, and an ID follows =.
std::string rows(const std::vector<Listing>& listings) {
  std::string text;
  for (const Submission& each : find_submissions(listings)) {
    const std::string place = each.path.substr(0, each.path.rfind('/') + 1);
    text += (text.empty() ? "" : " ") + place + (each.is_missing ? '?' : '#');
    if (!each.student_id.empty()) text += '=' + each.student_id;
  }
  return text;
}

std::string rows_of_class(const std::string& paths) { return rows({folder("class", paths)}); }

}  // namespace

TEST_CASE("every student has a row") {
  CHECK(rows_of_class("cy/main.cpp ann/# bo/") == "ann/# bo/? cy/?");
  CHECK(rows_of_class("ann/ bo/") == "ann/? bo/?");
  CHECK(rows_of_class("") == "?");
  CHECK(rows_of_class("# grade.py ann/# bo/") == "ann/# bo/? #");
  CHECK(rows_of_class("ours.cpp ann/# bo/# cy/") == "ann/# bo/# cy/?");
  CHECK(rows_of_class("ann/# bin/ bo/#") == "ann/# bin/? bo/#");
  CHECK(rows_of_class("ann/Sudoku.TXT .git/HEAD __MACOSX/ann/._x") == "ann/#");
}

TEST_CASE("a class may be in sections, or wrapped in more folders") {
  CHECK(rows_of_class("A/ann/# A/bo/ B/di/") == "A/ann/# A/bo/? B/di/?");
  CHECK(rows_of_class("A/ann/BIN/# B/list.xlsx B/cy/src/a.c B/di/") == "A/ann/BIN/# B/cy/? B/di/?");
  CHECK(rows({folder("A", "ann/# bo/"), folder("B", "cy/ di/")}) == "ann/# bo/? cy/? di/?");
  CHECK(rows({folder("20240901", "x/ann/# x/bo/# x/cy/")}) == "x/ann/# x/bo/# x/cy/?");
  CHECK(rows_of_class("2021211/ann/# 2021211/bin/ 2021211/cy/# 2021211/di/#") ==
        "2021211/ann/# 2021211/bin/? 2021211/cy/# 2021211/di/#");
  CHECK(rows({folder("c", "2021211/10001/# 2021211/10002/")}) ==
        "2021211/10001/#=10001 2021211/10002/?=10002");
}

TEST_CASE("the folders of a project are not students") {
  CHECK(rows_of_class("ann/BIN/# ann/src/ bo/BIN/ bo/src/") == "ann/BIN/# bo/?");
  CHECK(rows_of_class("ann/a.sln ann/Game/# ann/Unit/ bo/report.doc bo/pictures/") ==
        "ann/Game/# bo/?");
  CHECK(rows_of_class("10001/a/# 10001/b/# 10001/c/ 10002/a/ 10002/b/") ==
        "10001/a/#=10001 10001/b/#=10001 10002/?=10002");
}

TEST_CASE("the ID is the longest number in the name of the student's folder") {
  CHECK(rows_of_class("2班_张三_1120161945_20170926/x64/#") ==
        "2班_张三_1120161945_20170926/x64/#=1120161945");
  CHECK(rows_of_class("lab02/# 07/#") == "07/#=07 lab02/#");
  CHECK(rows({folder("20240901", "ann/# bo/#")}) == "ann/# bo/#");
  CHECK(rows({folder("class/031502334/BIN/", "#")}) == "#=031502334");
  CHECK(rows({{"class/031502334/BIN/sudoku.txt"}, {"class/031502335.txt"}, {"sudoku.txt"}}) ==
        "#=031502334 #=031502335 #");
  CHECK(first_digit_for("031502334") == 8);
  CHECK(first_digit_for("99") == 1);
}
