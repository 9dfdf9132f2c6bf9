#include "core/model/index_set.h"

#include <algorithm>

namespace bingo {

IndexSet::IndexSet(std::vector<Run> runs)
{
    std::ranges::sort(runs);
    for (const Run run : runs) {
        if (run.begin >= run.end)
            continue;
        if (!m_runs.empty() && run.begin <= m_runs.back().end)
            m_runs.back().end = std::max(m_runs.back().end, run.end);
        else
            m_runs.push_back(run);
    }
}

IndexSet IndexSet::range(std::size_t begin, std::size_t end)
{
    return IndexSet({Run{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)}});
}

std::vector<std::uint32_t> IndexSet::indices() const
{
    std::vector<std::uint32_t> result;
    result.reserve(size());
    for (const Run run : m_runs) {
        for (std::uint32_t index = run.begin; index < run.end; ++index)
            result.push_back(index);
    }
    return result;
}

std::size_t IndexSet::size() const
{
    std::size_t total = 0;
    for (const Run run : m_runs)
        total += run.end - run.begin;
    return total;
}

bool IndexSet::contains(std::uint32_t index) const
{
    const auto run = std::ranges::upper_bound(m_runs, index, {}, &Run::end);
    return run != m_runs.end() && run->begin <= index;
}

bool IndexSet::meets(const IndexSet& other) const
{
    return std::ranges::any_of(m_runs, [&other](Run run) {
        const auto first = std::ranges::upper_bound(other.m_runs, run.begin, {}, &Run::end);
        return first != other.m_runs.end() && first->begin < run.end;
    });
}

IndexSet operator|(const IndexSet& a, const IndexSet& b)
{
    std::vector<IndexSet::Run> runs = a.m_runs;
    runs.insert(runs.end(), b.m_runs.begin(), b.m_runs.end());
    return IndexSet(std::move(runs));
}

IndexSet operator-(const IndexSet& a, const IndexSet& b)
{
    std::vector<IndexSet::Run> kept;
    for (IndexSet::Run rest : a.m_runs) {
        auto hole = std::ranges::upper_bound(b.m_runs, rest.begin, {}, &IndexSet::Run::end);
        for (; hole != b.m_runs.end() && hole->begin < rest.end; ++hole) {
            kept.push_back({rest.begin, hole->begin});
            rest.begin = hole->end;
        }
        kept.push_back(rest);
    }
    return IndexSet(std::move(kept));
}

} // namespace bingo
