#include "ui/parts/platform/network_access.h"

namespace bingo::ui {

NetworkAccess systemNetworkAccess()
{
    return {platform::networks};
}

} // namespace bingo::ui
