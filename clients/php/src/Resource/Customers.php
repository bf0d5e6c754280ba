<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Customers extends \Sudte\BaseResource
{
    /**
     * Save a customer.
     * @param array<string, mixed> $body CustomerMembers
     * @return array<string, mixed> SavedCustomer
     */
    public function create(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/customers', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The saved customers, by name.
     * @param array<string, mixed> $query q, document_number, archived, limit, starting_after
     * @return array<string, mixed>
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/customers', [], query: $query);
    }

    /**
     * The saved customers, by name, row by row through every page.
     * @param array<string, mixed> $query q, document_number, archived, limit, starting_after
     * @return \Generator<int, array<string, mixed>> SavedCustomer
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/customers', [], query: $query);
    }

    /**
     * An empty sheet of customers.
     * @param array<string, mixed> $query format
     */
    public function getTemplate(array $query = []): string
    {
        return $this->caller->call('GET /v1/customers/template', [], query: $query, gives: 'file');
    }

    /**
     * Save or change the customers of a sheet.
     * @return array<string, mixed> LoadReport
     */
    public function load(string $file, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/customers/load', [], file: $file, idempotencyKey: $idempotencyKey);
    }

    /**
     * What loading a sheet of customers would do.
     * @return array<string, mixed> LoadReport
     */
    public function previewLoad(string $file, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/customers/load/preview', [], file: $file, idempotencyKey: $idempotencyKey);
    }

    /**
     * One customer.
     * @return array<string, mixed> SavedCustomer
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/customers/{id}', [$id]);
    }

    /**
     * Change a customer.
     * @param array<string, mixed> $body CustomerMembers
     * @return array<string, mixed> SavedCustomer
     */
    public function update(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/customers/{id}', [$id], body: $body, idempotencyKey: $idempotencyKey);
    }

    /** Archive a customer. */
    public function archive(string $id): void
    {
        $this->caller->call('DELETE /v1/customers/{id}', [$id], gives: 'none');
    }
}
