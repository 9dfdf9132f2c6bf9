#include "core/store/store_error.h"

#include "core/platform/message.h"

namespace bingo {

StoreError StoreError::damaged(const std::string& detail)
{
    return {Cause::Damaged, Message::tr("this match file is damaged: %1", detail)};
}

FileReplaced::FileReplaced()
    : StoreError(Cause::Io, Message::tr("the file has been replaced, or changed by another window or program"))
{
}

} // namespace bingo
