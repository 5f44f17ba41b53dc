#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <utility>
#include <vector>

namespace sudoku::internal {

/// A set for millions of small keys, which it numbers as they come. Beside the key itself, each
/// takes 11 to 32 bytes. A Key has `==` and a 64-bit `hash()`.
template <typename Key>
class ExactSet {
 public:
  std::uint64_t size() const { return size_; }

  /// How many keys were added before this one, if it was.
  std::optional<std::uint64_t> find(const Key& key) const {
    return index_in(slots_[slot_for(key, key.hash())]);
  }

  /// As find(), but a new key is added.
  std::optional<std::uint64_t> add(const Key& key) { return add(key, key.hash()); }
  std::optional<std::uint64_t> add(const Key& key, std::uint64_t hash) {
    if (size_ >= slots_.size() / 4 * 3) grow();
    std::uint64_t& slot = slots_[slot_for(key, hash)];
    if (slot != 0) return index_in(slot);
    if (size_ % kKeysInABlock == 0) keys_.emplace_back().reserve(kKeysInABlock);
    keys_.back().push_back(key);
    slot = (hash & ~kLowHalf) | ++size_;
    return std::nullopt;
  }

  /// Starts to fetch what add() will need, which in a large table is most of its time.
  void prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
    __builtin_prefetch(&slots_[home_of(hash, slots_.size())]);
#endif
  }

 private:
  static constexpr std::uint64_t kLowHalf = 0xFFFFFFFF;
  static constexpr std::size_t kKeysInABlock = 1U << 12U;
  static constexpr std::size_t kFewestSlots = 1024;

  /// By the hash's highest bits, so that grow() goes through both tables in order.
  static std::size_t home_of(std::uint64_t hash, std::uint64_t slots) {
    return static_cast<std::size_t>((hash >> 32U) * slots >> 32U);
  }

  static std::optional<std::uint64_t> index_in(std::uint64_t slot) {
    return slot == 0 ? std::nullopt : std::optional((slot & kLowHalf) - 1);
  }

  /// The key's slot, or the free one that it would take.
  std::size_t slot_for(const Key& key, std::uint64_t hash) const {
    std::size_t at = home_of(hash, slots_.size());
    for (; slots_[at] != 0; at = (at + 1) & (slots_.size() - 1)) {
      if ((slots_[at] ^ hash) > kLowHalf) continue;
      const auto index = static_cast<std::size_t>(slots_[at] & kLowHalf) - 1;
      if (keys_[index / kKeysInABlock][index % kKeysInABlock] == key) break;
    }
    return at;
  }

  void grow() {
    if (size_ > kLowHalf / 2) throw std::bad_alloc();  // an index would outgrow its half
    std::vector<std::uint64_t> larger(2 * slots_.size());
    for (const std::uint64_t slot : slots_) {
      if (slot == 0) continue;
      std::size_t at = home_of(slot, larger.size());
      while (larger[at] != 0) at = (at + 1) & (larger.size() - 1);
      larger[at] = slot;
    }
    slots_ = std::move(larger);
  }

  /// In blocks, so that growing copies none.
  std::vector<std::vector<Key>> keys_;
  std::uint64_t size_ = 0;
  /// Open addressing: a key's hash in the high half, its index + 1 in the low half; 0 when free.
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(kFewestSlots);
};

}  // namespace sudoku::internal
