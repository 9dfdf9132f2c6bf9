#pragma once

#include "core/phones/reception.h"
#include "ui/parts/paper/printout.h"

#include <QCoreApplication>

namespace bingo::ui {

/// How a phone gets in. The flashboard, the Phones page and the sign all say it in these words.
struct Invitation {
    Q_DECLARE_TR_FUNCTIONS(Invitation)

public:
    QString url;
    QString wifi;
    phones::Admission admission;

    [[nodiscard]] QString heading() const;
    /// Numbered, one to a line.
    [[nodiscard]] QString steps() const;

    bool operator==(const Invitation&) const = default;
};

/// As large a square as fits, black on white whatever the theme.
void paintQrCode(QPainter& painter, const QRectF& room, const QString& text);

[[nodiscard]] Printout phoneSign(const Invitation& invitation, const QString& title, const QPageSize& paper);

} // namespace bingo::ui
