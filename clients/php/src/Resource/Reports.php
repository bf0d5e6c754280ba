<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Reports extends \Sudte\BaseResource
{
    /**
     * A till's day, by means of payment.
     * @param array<string, mixed> $query date, establishment, point_of_sale
     * @return array<string, mixed> TillDay
     */
    public function day(array $query = []): array
    {
        return $this->caller->call('GET /v1/reports/day', [], query: $query);
    }

    /**
     * The slip for closing a till.
     * @param array<string, mixed> $query date, establishment, point_of_sale, width
     */
    public function dayPdf(array $query = []): string
    {
        return $this->caller->call('GET /v1/reports/day/pdf', [], query: $query, gives: 'file');
    }

    /**
     * That slip, for a thermal printer.
     * @param array<string, mixed> $query date, establishment, point_of_sale, width, columns
     */
    public function dayEscpos(array $query = []): string
    {
        return $this->caller->call('GET /v1/reports/day/escpos', [], query: $query, gives: 'file');
    }

    /**
     * An annex of the F-07.
     * @param array<string, mixed> $query month, income_kind, operation_kind
     */
    public function annex(string $annex, array $query): string
    {
        return $this->caller->call('GET /v1/reports/f07/{annex}', [$annex], query: $query, gives: 'file');
    }

    /**
     * The sales book.
     * @param array<string, mixed> $query month
     */
    public function salesBook(array $query): string
    {
        return $this->caller->call('GET /v1/reports/sales-book', [], query: $query, gives: 'file');
    }

    /**
     * The month's JSON files.
     * @param array<string, mixed> $query month
     */
    public function archive(array $query): string
    {
        return $this->caller->call('GET /v1/reports/archive', [], query: $query, gives: 'file');
    }

    /**
     * The month's counts and totals.
     * @param array<string, mixed> $query month
     * @return array<string, mixed> MonthSummary
     */
    public function summary(array $query): array
    {
        return $this->caller->call('GET /v1/reports/summary', [], query: $query);
    }

    /**
     * One of the three IVA books.
     * @param array<string, mixed> $query month, format
     */
    public function book(string $book, array $query): string
    {
        return $this->caller->call('GET /v1/reports/books/{book}', [$book], query: $query, gives: 'file');
    }

    /**
     * The tax to pay, its boxes and its warnings.
     * @param array<string, mixed> $query month
     * @return array<string, mixed> VatReport
     */
    public function vat(array $query): array
    {
        return $this->caller->call('GET /v1/reports/vat', [], query: $query);
    }

    /**
     * Every annex and book, the boxes and the warnings.
     * @param array<string, mixed> $query month, income_kind, operation_kind
     */
    public function package(array $query): string
    {
        return $this->caller->call('GET /v1/reports/package', [], query: $query, gives: 'file');
    }

    /**
     * What was invoiced on each day.
     * @param array<string, mixed> $query month
     * @return array<string, mixed> MonthActivity
     */
    public function activity(array $query): array
    {
        return $this->caller->call('GET /v1/reports/activity', [], query: $query);
    }
}
