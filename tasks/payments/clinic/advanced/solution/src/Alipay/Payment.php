<?php

declare(strict_types=1);

namespace Clinic\Alipay;

use Clinic\Db;

/** One out_trade_no of an appointment, as it was when it was read. */
final readonly class Payment
{
    private const SELECT = 'SELECT appointment_id, out_trade_no, state FROM alipay_payments';

    private function __construct(public int $appointmentId, public string $outTradeNo, public string $state)
    {
    }

    public static function create(int $appointmentId, string $outTradeNo): self
    {
        Db::insert('alipay_payments', ['appointment_id' => $appointmentId, 'out_trade_no' => $outTradeNo]);

        return new self($appointmentId, $outTradeNo, 'pending');
    }

    public static function findByNumber(string $outTradeNo): ?self
    {
        return self::findFirst('out_trade_no = ?', $outTradeNo);
    }

    /** Returns the appointment's paid payment, or else its latest. */
    public static function findCurrent(int $appointmentId): ?self
    {
        return self::findFirst("appointment_id = ? ORDER BY state = 'paid' DESC, id DESC", $appointmentId);
    }

    /** Returns a payment that the patient may still be able to make. */
    public static function findOpen(int $appointmentId): ?self
    {
        return self::findFirst("appointment_id = ? AND state IN ('pending', 'cancelling')", $appointmentId);
    }

    /** Returns false, and changes nothing, unless the stored state is $from. */
    public function changeState(string $from, string $to): bool
    {
        $sql = 'UPDATE alipay_payments SET state = ? WHERE out_trade_no = ? AND state = ?';

        return Db::run($sql, [$to, $this->outTradeNo, $from])->rowCount() === 1;
    }

    /** Returns true for one request in each ALIPAY_POLL_MS, however many read the appointment. */
    public function claimPoll(): bool
    {
        return Db::run(
            'UPDATE alipay_payments SET polled_at = NOW(3)
             WHERE out_trade_no = ? AND polled_at <= NOW(3) - INTERVAL ? MICROSECOND',
            [$this->outTradeNo, 1000 * (int) (getenv('ALIPAY_POLL_MS') ?: 3000)],
        )->rowCount() === 1;
    }

    private static function findFirst(string $condition, int|string $value): ?self
    {
        $row = Db::row(self::SELECT . " WHERE $condition LIMIT 1", [$value]);

        return $row ? new self(...array_values($row)) : null;
    }
}
