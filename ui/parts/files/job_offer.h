#pragma once

#include "core/model/match.h"

#include <QString>

#include <array>

class QWidget;

namespace bingo::ui {

/// What can be started. Word bingo is a night whose cards are made from a list.
enum class Start : std::uint8_t { Scored, Night, Words, CheckCards };

/// How a job is put before someone who has not chosen one yet.
struct JobOffer {
    Start start;
    Job job;
    /// The start of the object names of its controls.
    QString name;
    /// With a mnemonic.
    QString title;
    QString explanation;
};

/// In the order of Start.
[[nodiscard]] std::array<JobOffer, 4> jobOffers();
[[nodiscard]] QWidget* makeJobPicture(Start start);

} // namespace bingo::ui
