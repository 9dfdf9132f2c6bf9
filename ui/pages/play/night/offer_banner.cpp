#include "ui/pages/play/night/offer_banner.h"

#include "ui/pages/play/night/live_actions.h"

#include <QAction>
#include <QPushButton>

namespace bingo::ui {

OfferBanner::OfferBanner(LiveActions& live, QWidget* parent)
    : Banner("nextStep", parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* makeLive = makeButton(live.makeLiveAction(), tr("Make live  F12"));
    QPushButton* take = makeButton("takeOffer", {});
    take->setProperty("primary", true);
    for (QPushButton* button : {makeLive, take}) {
        button->setProperty("snug", true);
        addWidget(button);
    }

    const auto showOffer = [this, &live, makeLive, take] {
        const auto offer = live.offer();
        setVisible(offer.has_value());
        if (!offer)
            return;
        setHeadline(offer->headline);
        take->setText(tr("%1  Enter").arg(offer->button));
        makeLive->setVisible(offer->step == LiveActions::Offer::Step::BackToLiveGame);
    };
    connect(take, &QPushButton::clicked, &live, &LiveActions::takeOffer);
    connect(&live, &LiveActions::offerChanged, this, showOffer);
    showOffer();
}

} // namespace bingo::ui
