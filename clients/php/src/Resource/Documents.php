<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Documents extends \Sudte\BaseResource
{
    use \Sudte\Waiting;

    /**
     * Issue a sale.
     * @param array<string, mixed> $body SaleRequest
     * @return array<string, mixed> Document
     */
    public function issue(array $body, ?string $idempotencyKey = null, ?string $prefer = null): array
    {
        return $this->caller->call(
            'POST /v1/documents',
            [],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
            gives: 'document',
        );
    }

    /**
     * Search documents.
     * @param array<string, mixed> $query external_id, status, type, from, to, needs_attention, invalidation,
     *     establishment, point_of_sale, generation_code, control_number, customer, q, limit, starting_after
     * @return array<string, mixed>
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/documents', [], query: $query);
    }

    /**
     * Search documents, row by row through every page.
     * @param array<string, mixed> $query external_id, status, type, from, to, needs_attention, invalidation,
     *     establishment, point_of_sale, generation_code, control_number, customer, q, limit, starting_after
     * @return \Generator<int, array<string, mixed>> Document
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/documents', [], query: $query);
    }

    /**
     * Total a sale, using no number.
     * @param array<string, mixed> $body SaleRequest
     * @return array<string, mixed> Preview
     */
    public function preview(array $body, ?string $idempotencyKey = null, ?string $prefer = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/preview',
            [],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
        );
    }

    /**
     * The document now.
     * @return array<string, mixed> Document
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/documents/{id}', [$id], gives: 'document');
    }

    /**
     * Every revision, call to MH, reply and delivery.
     * @param array<string, mixed> $query limit, starting_after
     * @return array<string, mixed>
     */
    public function listTimeline(string $id, array $query = []): array
    {
        return $this->caller->call('GET /v1/documents/{id}/timeline', [$id], query: $query);
    }

    /**
     * Every revision, call to MH, reply and delivery, row by row through every page.
     * @param array<string, mixed> $query limit, starting_after
     * @return \Generator<int, array<string, mixed>> TimelineEntry
     */
    public function iterateTimeline(string $id, array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/documents/{id}/timeline', [$id], query: $query);
    }

    /**
     * Retry a pending document, or correct a rejected one.
     * @param array<string, mixed> $body SaleRequest
     * @return array<string, mixed> Document
     */
    public function retry(string $id, array $body = [], ?string $idempotencyKey = null, ?string $prefer = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/retry',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
            gives: 'document',
        );
    }

    /**
     * Invalidate a sealed document.
     * @param array<string, mixed> $body InvalidationRequest
     * @return array<string, mixed> Document
     */
    public function invalidate(string $id, array $body, ?string $idempotencyKey = null, ?string $prefer = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/invalidate',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
            gives: 'document',
        );
    }

    /**
     * Give up a rejected document, or a pending one that was not issued in contingency.
     * @return array<string, mixed> Document
     */
    public function discard(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/discard',
            [$id],
            idempotencyKey: $idempotencyKey,
            gives: 'document',
        );
    }

    /**
     * Clear the `attention` of a document that has its verdict.
     * @return array<string, mixed> Document
     */
    public function acknowledge(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/acknowledge',
            [$id],
            idempotencyKey: $idempotencyKey,
            gives: 'document',
        );
    }

    /**
     * Mail the document's files.
     * @param array<string, mixed> $body
     * @return array<string, mixed> Document
     */
    public function email(string $id, array $body = [], ?string $idempotencyKey = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/email',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
            gives: 'document',
        );
    }

    /** The customer's file. */
    public function json(string $id): string
    {
        return $this->caller->call('GET /v1/documents/{id}/json', [$id], gives: 'file');
    }

    /**
     * The legible version, or a slip for a document with no seal yet.
     * @param array<string, mixed> $query format, width
     */
    public function pdf(string $id, array $query = []): string
    {
        return $this->caller->call('GET /v1/documents/{id}/pdf', [$id], query: $query, gives: 'file');
    }

    /**
     * The ticket or the slip, for a thermal printer.
     * @param array<string, mixed> $query format, width, columns
     */
    public function escpos(string $id, array $query = []): string
    {
        return $this->caller->call('GET /v1/documents/{id}/escpos', [$id], query: $query, gives: 'file');
    }

    /**
     * The present revision, unsigned, in any status.
     * @return array<string, mixed> Dte
     */
    public function dte(string $id): array
    {
        return $this->caller->call('GET /v1/documents/{id}/dte', [$id]);
    }

    /** The invalidation event. */
    public function invalidationJson(string $id): string
    {
        return $this->caller->call('GET /v1/documents/{id}/invalidation/json', [$id], gives: 'file');
    }

    /**
     * The invalidation's legible version.
     * @param array<string, mixed> $query format, width
     */
    public function invalidationPdf(string $id, array $query = []): string
    {
        return $this->caller->call('GET /v1/documents/{id}/invalidation/pdf', [$id], query: $query, gives: 'file');
    }

    /**
     * End the customer's link, and make another.
     * @return array<string, mixed> Document
     */
    public function renewLink(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/link',
            [$id],
            idempotencyKey: $idempotencyKey,
            gives: 'document',
        );
    }

    /** The file that brought an imported document. */
    public function file(string $id): string
    {
        return $this->caller->call('GET /v1/documents/{id}/file', [$id], gives: 'file');
    }

    /**
     * Give back some lines of a document, or all that is left.
     * @param array<string, mixed> $body RefundRequest
     * @return array<string, mixed> Document
     */
    public function refund(string $id, array $body = [], ?string $idempotencyKey = null, ?string $prefer = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/refund',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
            gives: 'document',
        );
    }

    /**
     * Total a refund, using no number.
     * @param array<string, mixed> $body RefundRequest
     * @return array<string, mixed> RefundPreview
     */
    public function previewRefund(
        string $id,
        array $body = [],
        ?string $idempotencyKey = null,
        ?string $prefer = null,
    ): array {
        return $this->caller->call(
            'POST /v1/documents/{id}/refund/preview',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
        );
    }

    /**
     * Replace a sealed document, and then invalidate it.
     * @param array<string, mixed> $body ReissueRequest
     * @return array<string, mixed> Document
     */
    public function reissue(string $id, array $body = [], ?string $idempotencyKey = null, ?string $prefer = null): array
    {
        return $this->caller->call(
            'POST /v1/documents/{id}/reissue',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
            gives: 'document',
        );
    }

    /**
     * Total a reissue, using no number.
     * @param array<string, mixed> $body ReissueRequest
     * @return array<string, mixed> Preview
     */
    public function previewReissue(
        string $id,
        array $body = [],
        ?string $idempotencyKey = null,
        ?string $prefer = null,
    ): array {
        return $this->caller->call(
            'POST /v1/documents/{id}/reissue/preview',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
            prefer: $prefer,
        );
    }

    /**
     * The customer, lines and totals of the present revision.
     * @return array<string, mixed> Figures
     */
    public function figures(string $id): array
    {
        return $this->caller->call('GET /v1/documents/{id}/figures', [$id]);
    }

    /**
     * The present revision as a request, to correct it or to issue one like it.
     * @return array<string, mixed>
     */
    public function sale(string $id): array
    {
        return $this->caller->call('GET /v1/documents/{id}/sale', [$id]);
    }
}
