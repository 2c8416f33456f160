#include "core/job/file_contents.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/job/memory_file_system.h"

namespace shufflelab::job {
namespace {

TEST(FileContentsTest, ReadsWhatWasAppendedAcrossPieces) {
  constexpr size_t kPiece = FileContents::kPieceBytes;
  std::mt19937 random(5);
  shuffle::Bytes whole(3 * kPiece + 10);
  std::ranges::generate(whole, random);
  FileContents contents;
  shuffle::ByteView rest = whole;
  for (const size_t size : {size_t{7}, kPiece - 7, size_t{0}, 2 * kPiece + 1, size_t{9}}) {
    contents.append(rest.first(size));
    rest = rest.subspan(size);
  }
  EXPECT_EQ(contents.pieces().size(), 3U);
  for (const int64_t offset : {size_t{0}, kPiece - 1, kPiece, 3 * kPiece + 3, whole.size()}) {
    EXPECT_TRUE(contents.bytesFrom(offset) == shuffle::Bytes(whole.begin() + offset, whole.end())) << offset;
  }

  MemoryFileSystem files;
  ASSERT_TRUE(files.create("/copy") && contents.appendTo(files, "/copy"));
  EXPECT_TRUE(files.entries()["/copy"].contents.bytesFrom(0) == whole);
}

}  // namespace
}  // namespace shufflelab::job
