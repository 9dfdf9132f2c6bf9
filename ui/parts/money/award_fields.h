#pragma once

#include "core/model/award.h"

#include <QWidget>

class QLineEdit;

namespace bingo::ui {

class AmountField;

/// An award as a sum or a share, and a thing, each in a field of its own: `name`Sum, `name`Share and `name`.
class AwardFields : public QWidget {
    Q_OBJECT

public:
    /// Without `offersMoney`, an award that has none gets only the field for a thing.
    AwardFields(const QString& name, const Award& award, const Currency& currency, bool offersMoney,
                QWidget* parent = nullptr);

    /// Throws an Error that quotes what is no sum or no share.
    [[nodiscard]] Award award() const;

private:
    AmountField* m_sum;
    QLineEdit* m_share;
    QLineEdit* m_thing;
};

} // namespace bingo::ui
