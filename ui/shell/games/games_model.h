#pragma once

#include "ui/document/document.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

#include <QTimer>

namespace bingo::ui {

/// The games of the match, each with a summary that is worked out when its row is first seen.
class GamesModel : public LazyListModel {
    Q_OBJECT

public:
    enum class Summary : std::uint8_t { Result, EquivalentCards };

    struct Gist {
        QString text;
        bool hasGroups = false;
    };

    explicit GamesModel(Document& document, QObject* parent = nullptr);

    void setSummary(Summary summary);

protected:
    [[nodiscard]] std::size_t sourceSize() const override;
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    [[nodiscard]] Gist summaryOf(PrizeIndex game) const;
    void forget(PrizeIndex first, PrizeIndex last);
    void summariseWanted();

    /// Owns all it needs, so that it can run on any thread.
    [[nodiscard]] std::function<Gist(const Task&)> summariser(PrizeIndex game) const;

    Document& m_document;
    Summary m_summary = Summary::Result;
    mutable std::map<PrizeIndex, Gist> m_summaries;
    /// Large games that a view has asked for, the latest last.
    mutable std::vector<PrizeIndex> m_wanted;
    mutable QTimer m_wantedTimer;
    LatestJob m_job;
};

} // namespace bingo::ui
