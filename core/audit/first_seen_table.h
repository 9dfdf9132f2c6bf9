#pragma once

#include "core/platform/compiler.h"
#include "core/platform/large_pages.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace bingo {

/// Finds, for each item of a sequence, the first equal one. The hash only finds candidates; the caller's test decides.
/// Eight bytes a slot and no allocation for each item, unlike std::unordered_map, which matters at millions of items.
class FirstSeenTable {
public:
    /// At most `capacity` items may be added. The room for all is taken only once very many have proved different.
    explicit FirstSeenTable(std::size_t capacity)
        : m_mostSlots(std::bit_ceil(capacity + capacity / 3 + 1))
    {
        constexpr std::size_t slotsThatFitACache = std::size_t{1} << 21;
        resize(std::min(m_mostSlots, slotsThatFitACache));
    }

    /// The earlier item for which `isEqual` holds; or else `item`, which is then remembered.
    template <typename Test>
    std::uint32_t findOrAdd(std::uint64_t hash, std::uint32_t item, Test isEqual)
    {
        const auto tag = static_cast<std::uint32_t>(hash);
        for (std::size_t probe = tag;; ++probe) {
            Slot& slot = slotAt(probe);
            if (slot.item == vacant) {
                slot = {tag, item};
                if (++m_size * 4 > m_slots.size() * 3 && m_slots.size() < m_mostSlots)
                    resize(m_mostSlots);
                return item;
            }
            if (slot.tag == tag && isEqual(slot.item))
                return slot.item;
        }
    }

    struct Lookup {
        std::uint64_t hash = 0;
        std::uint32_t item = 0;
        /// What findOrAdd() gives for it.
        std::uint32_t first = 0;
    };

    /// Enough look-ups to keep the memory busy, and few enough to stay in the nearest cache.
    static constexpr std::size_t batchSize = 256;

    /// The same for each of a batch in turn, but with the waits for memory overlapping.
    /// `addressOf(item)` points to what `areEqual(earlier, item)` will read.
    template <typename Locate, typename Test>
    void findOrAdd(std::span<Lookup> batch, Locate addressOf, Test areEqual)
    {
        for (const Lookup& lookup : batch)
            BINGO_PREFETCH(&slotAt(lookup.hash));
        for (const Lookup& lookup : batch) {
            // A vacant slot gives the item itself. A branch here would put the waits back in single file.
            const auto* const candidate = addressOf(std::min(slotAt(lookup.hash).item, lookup.item));
            BINGO_PREFETCH(candidate);
            BINGO_PREFETCH(candidate + 1);
        }
        for (Lookup& lookup : batch)
            lookup.first = findOrAdd(lookup.hash, lookup.item,
                                     [&](std::uint32_t earlier) { return areEqual(earlier, lookup.item); });
    }

private:
    static constexpr std::uint32_t vacant = ~0U;

    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t item = vacant;
    };

    Slot& slotAt(std::size_t probe) { return m_slots[probe & (m_slots.size() - 1)]; }

    void resize(std::size_t count)
    {
        const std::vector<Slot> old = std::exchange(m_slots, {});
        reserveLarge(m_slots, count);
        m_slots.resize(count);
        for (const Slot& kept : old) {
            if (kept.item == vacant)
                continue;
            std::size_t probe = kept.tag;
            while (slotAt(probe).item != vacant)
                ++probe;
            slotAt(probe) = kept;
        }
    }

    std::size_t m_mostSlots;
    std::vector<Slot> m_slots;
    std::size_t m_size = 0;
};

} // namespace bingo
