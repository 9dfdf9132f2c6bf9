#pragma once

#include "core/model/match.h"

#include <QString>

#include <array>

class QWidget;

namespace bingo::ui {

/// How a job is put before someone who has not chosen one yet.
struct JobOffer {
    Job job;
    /// The start of the object names of its controls.
    QString name;
    /// With a mnemonic.
    QString title;
    QString explanation;
};

/// In the order of Job.
[[nodiscard]] std::array<JobOffer, 3> jobOffers();
[[nodiscard]] QWidget* makeJobPicture(Job job);

} // namespace bingo::ui
