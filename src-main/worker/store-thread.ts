import { workerData } from 'node:worker_threads'
import { copyJobs } from './copy-jobs'
import { serve } from './serve'
import { storeJobs } from './store-jobs'

serve({ ...storeJobs(workerData), ...copyJobs(workerData) })
