#pragma once

#include "core/model/log.h"
#include "core/model/match.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

/// A night's money, in tables that only a file with some has.
namespace bingo::rows {

void writeAccounts(RowWriter& rows, const Accounts& accounts);
[[nodiscard]] Accounts readAccounts(RowReader& rows);

void writePayout(RowWriter& rows, PayoutId id, const std::optional<Payout>& payout);
void readPayouts(RowReader& rows, Match& match);

void appendPostings(RowWriter& rows, std::int64_t logId, std::span<const Posting> postings);
/// By the id of their log entry.
[[nodiscard]] std::map<std::size_t, std::vector<Posting>> readPostings(RowReader& rows);

} // namespace bingo::rows
