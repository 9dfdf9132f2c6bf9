#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace bingo {

/// Finds, for each item of a sequence, the first equal one. The hash only finds candidates; the caller's test decides.
/// Eight bytes a slot and no allocation for each item, unlike std::unordered_map, which matters at millions of items.
class FirstSeenTable {
public:
    /// At most `capacity` items may be added.
    explicit FirstSeenTable(std::size_t capacity)
        : m_slots(std::bit_ceil(capacity + capacity / 3 + 1))
    {
    }

    /// The earlier item for which `isEqual` holds; or else `item`, which is then remembered.
    template <typename Test>
    std::uint32_t findOrAdd(std::uint64_t hash, std::uint32_t item, Test isEqual)
    {
        const auto tag = static_cast<std::uint32_t>(hash >> 32);
        for (std::size_t probe = hash;; ++probe) {
            Slot& slot = m_slots[probe & (m_slots.size() - 1)];
            if (slot.item == vacant) {
                slot = {tag, item};
                return item;
            }
            if (slot.tag == tag && isEqual(slot.item))
                return slot.item;
        }
    }

private:
    static constexpr std::uint32_t vacant = ~0U;

    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t item = vacant;
    };

    std::vector<Slot> m_slots;
};

} // namespace bingo
