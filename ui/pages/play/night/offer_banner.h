#pragma once

#include "ui/toolkit/widgets/banner.h"

namespace bingo::ui {

class LiveActions;

/// Says what comes next in a night, with the button that does it. Hidden while a game is simply being played.
class OfferBanner : public Banner {
    Q_OBJECT

public:
    OfferBanner(LiveActions& live, QWidget* parent);
};

} // namespace bingo::ui
