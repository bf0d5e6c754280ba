<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte;

abstract class Resources
{
    /** @internal The members that are JSON objects, even when their PHP array is empty. */
    public const OBJECT_MEMBERS = [
        'actor', 'additions', 'address', 'amended', 'api_keys', 'blank_sale', 'boxes', 'classes', 'counts', 'customer',
        'data', 'delivered_by', 'detail', 'discounts', 'doctor', 'document', 'dte', 'environments', 'exact', 'export',
        'figures', 'filed', 'form', 'given', 'health', 'identificacion', 'inputs', 'invalidation', 'invalidations',
        'issuer', 'key', 'metadata', 'mh', 'payment', 'payment_names', 'payments', 'pending', 'period', 'plain',
        'production', 'refunds', 'rejected', 'requested_by', 'responsible', 'sales', 'send_mail', 'summary', 'supplier',
        'term', 'test', 'third_party_purchase', 'third_party_sale', 'without_perception',
    ];

    public readonly Resource\Account $account;
    public readonly Resource\Accounts $accounts;
    public readonly Resource\Audit $audit;
    public readonly Resource\Batches $batches;
    public readonly Resource\Catalogs $catalogs;
    public readonly Resource\Contingencies $contingencies;
    public readonly Resource\Customers $customers;
    public readonly Resource\Documents $documents;
    public readonly Resource\Events $events;
    public readonly Resource\Imports $imports;
    public readonly Resource\Keys $keys;
    public readonly Resource\Months $months;
    public readonly Resource\Products $products;
    public readonly Resource\PurchaseClasses $purchaseClasses;
    public readonly Resource\Received $received;
    public readonly Resource\Reports $reports;
    public readonly Resource\Service $service;
    public readonly Resource\Webhooks $webhooks;

    protected function __construct(Caller $caller)
    {
        $this->account = new Resource\Account($caller);
        $this->accounts = new Resource\Accounts($caller);
        $this->audit = new Resource\Audit($caller);
        $this->batches = new Resource\Batches($caller);
        $this->catalogs = new Resource\Catalogs($caller);
        $this->contingencies = new Resource\Contingencies($caller);
        $this->customers = new Resource\Customers($caller);
        $this->documents = new Resource\Documents($caller);
        $this->events = new Resource\Events($caller);
        $this->imports = new Resource\Imports($caller);
        $this->keys = new Resource\Keys($caller);
        $this->months = new Resource\Months($caller);
        $this->products = new Resource\Products($caller);
        $this->purchaseClasses = new Resource\PurchaseClasses($caller);
        $this->received = new Resource\Received($caller);
        $this->reports = new Resource\Reports($caller);
        $this->service = new Resource\Service($caller);
        $this->webhooks = new Resource\Webhooks($caller);
    }
}
